import { selectLine, type Tile } from '@x/iso-map';
import { type ComputedRef, computed, ref, watch } from 'vue';
import { notify } from '../shared/messages';
import type { Kingdom } from './game/kingdom';
import { isRaider, type Person, send } from './game/orders';
import { build, buildWall, clear, objectionTo, paint } from './game/works';
import type { Session } from './session';
import type { Settings } from './settings';

export interface Tools {
  /** The adventurer who was clicked, or else all of them. */
  readonly chosen: ComputedRef<readonly Person[]>;
  /** Whether a drag draws. If not, it pans. */
  readonly draws: () => boolean;
  /** A click, or the start or the rest of a stroke. */
  readonly use: (tile: Tile | null, isStart: boolean, person?: Person) => void;
}

export function useTools({ world, people, act }: Session, settings: Settings): Tools {
  const chosenId = ref<number>();
  watch(world, () => (chosenId.value = undefined));
  const chosen = computed(() => {
    const all = people.value.filter((person) => !isRaider(person));
    const one = all.find(({ id }) => id === chosenId.value);
    return one ? [one] : all;
  });
  /** A new object for each stroke, which makes the stroke one undo step. */
  let stroke: { at: Tile | null } = { at: null };

  function apply(before: Kingdom, from: Tile, to: Tile): Kingdom {
    const { tool, brushRadius, terrain } = settings;
    if (tool === 'send')
      return send(
        before,
        chosen.value.map(({ id }) => id),
        to,
      );
    if (tool === 'road' || tool === 'paint') {
      const [name, radius] = tool === 'road' ? ['Road', 0] : [terrain, brushRadius];
      const index = before.map.terrainTypes.findIndex((type) => type.name === name);
      return index < 0 ? before : paint(before, { from, to, radius }, index);
    }
    if (tool === 'clear') return selectLine(before.map, from, to).reduce(clear, before);
    const [after, objection] =
      tool === 'wall'
        ? buildWall(before, from, to)
        : [build(before, tool, to), objectionTo(before, tool, to)];
    if (objection) notify(objection);
    return after;
  }

  return {
    chosen,
    draws: () => ['road', 'paint', 'wall', 'clear'].includes(settings.tool),
    use(tile, isStart, person) {
      if (settings.tool === 'send' && person && !isRaider(person)) {
        chosenId.value = chosenId.value === person.id ? undefined : person.id;
        return;
      }
      if (isStart) stroke = { at: null };
      const from = stroke.at;
      stroke.at = tile;
      if (tile) act((before) => apply(before, from ?? tile, tile), stroke);
    },
  };
}
