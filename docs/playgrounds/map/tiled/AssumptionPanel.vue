<!-- What the import of a Tiled map assumed, with a menu to say otherwise. -->
<script setup lang="ts">
import { listTiledTiles, type MappedTerrain } from '@x/iso-map/tiled';
import { computed } from 'vue';
import { attempt } from '../../shared/messages';
import { settle } from '../game/generate';
import type { Session } from '../session';
import { fileNameOf, importSource, type TiledSource } from './source';
import TilePicture from './TilePicture.vue';

const { session, tiled } = defineProps<{ session: Session; tiled: TiledSource }>();

/** A map can have thousands of unknown tiles. The rarest are left to the menus of their layers. */
const MAX_ROWS = 100;

// With no mapping, so that a row stays when it is settled.
const plain = computed(() => importSource({ ...tiled, mapping: {} }));
const hasCastle = computed(() => !!session.kingdom.value.map.castle);

const rows = computed(() => {
  const { assumptions } = plain.value;
  const unknown = assumptions.filter(
    ({ kind }) => kind === 'unknown-ground' || kind === 'decoration',
  );
  const layers = [...new Set(unknown.map(({ layer }) => layer))].map((layer) => ({
    key: `layer:${layer}`,
    message: `the layer "${layer}" has unknown tiles`,
    count: unknown.reduce((sum, one) => sum + (one.layer === layer ? one.count : 0), 0),
  }));
  const others = assumptions.filter((one) => !unknown.includes(one));
  return [...others, ...layers, ...unknown.toSorted((a, b) => b.count - a.count)]
    .slice(0, MAX_ROWS)
    .map((row) => ({ ...row, picture: row.key && pictures.value.get(row.key) }));
});

/** The commonest tile that each key names, by its own key or by its class. */
const pictures = computed(() => {
  const { bytes, parts } = tiled;
  const tiles = listTiledTiles(bytes, { tilesets: parts, templates: parts }).toReversed();
  return new Map(tiles.flatMap((it) => [it.key, it.className].map((key) => [key, it.picture])));
});
const missingPictures = computed(() =>
  plain.value.art.images.map(fileNameOf).filter((name) => !Object.hasOwn(tiled.parts, name)),
);

const choices = computed<[label: string, value: MappedTerrain | undefined][]>(() => [
  ['As assumed', undefined],
  ...plain.value.map.terrainTypes.map(({ name }, i): [string, number] => [name, i]),
  ['Decoration', null],
  ['Blocked', { blocked: true }],
  ['Not blocked', { blocked: false }],
]);

const choiceOf = (key: string): number =>
  choices.value.findIndex(
    ([, value]) => JSON.stringify(value) === JSON.stringify(tiled.mapping[key]),
  );

function choose(key: string, { target }: Event): void {
  const [, value] = choices.value[(target as HTMLSelectElement).selectedIndex];
  const changed = { ...tiled, mapping: { ...tiled.mapping, [key]: value } };
  attempt('Cannot import the map', () => session.reread(changed));
}

const leftOut = computed(() => {
  const { unusedLayers, unusedObjects } = plain.value;
  const objects = unusedObjects.length ? [`${unusedObjects.length} of its objects`] : [];
  return [...unusedLayers.slice(0, 5).map(({ name }) => `the layer "${name}"`), ...objects].join(
    ', ',
  );
});
</script>

<template>
  <section class="panel">
    <h2>Assumed of this Tiled map</h2>
    <ul v-if="rows.length">
      <li v-for="({ key, message, count, picture }, i) in rows" :key="i">
        <TilePicture v-if="picture" :tiled :picture />
        <span>{{ message }} <span class="hint">×{{ count }}</span></span>
        <select v-if="key" :aria-label="key" :value="choiceOf(key)" @change="choose(key, $event)">
          <option v-for="([ label ], choice) in choices" :key="choice" :value="choice">
            {{ label }}
          </option>
        </select>
      </li>
    </ul>
    <p v-else class="hint">Nothing.</p>
    <p v-if="plain.assumptions.some(({ file }) => file)" class="hint">
      Drop the missing tileset here to use it.
    </p>
    <p v-if="missingPictures.length" class="hint">
      Drop {{ missingPictures.slice(0, 5).join(', ') }} here to see its art.
    </p>
    <p v-else-if="plain.art.orientation === 'orthogonal'" class="hint">
      Its cells are squares, so it is shown in our art.
    </p>
    <p v-if="leftOut" class="hint">Not used: {{ leftOut }}.</p>
    <button
      v-if="!hasCastle"
      type="button"
      @click="attempt('Cannot settle the map', () => session.act(settle))"
    >
      Add a castle, chests and enemies
    </button>
  </section>
</template>

<style scoped>
ul {
  display: grid;
  gap: 4px;
  max-height: 210px;
  overflow-y: auto;
}

li {
  display: flex;
  align-items: center;
  gap: 6px;
  font-size: 13px;
  line-height: 1.25;
  overflow-wrap: anywhere;
}

li > span {
  flex: 1;
}

li > span::first-letter {
  text-transform: uppercase;
}

select {
  flex: none;
  width: 8.5em;
  padding-inline: 4px;
}
</style>
