<script setup lang="ts">
import {
  type Fog,
  fogStateAt,
  heightAt,
  type IsoMap,
  moveCostAt,
  type Tile,
  terrainTypeAt,
} from '@x/iso-map';
import { computed } from 'vue';

const props = defineProps<{ map: IsoMap; fog?: Fog; tile: Tile | null }>();

const text = computed(() => {
  const { map, fog, tile } = props;
  if (!tile) return 'Point at a tile';
  const place = `(${tile.x}, ${tile.y})`;
  if (fog && fogStateAt(fog, tile) === 'unexplored') return `${place} Unexplored`;
  const cost = moveCostAt(map, tile);
  const chest = map.chests.find(({ x, y }) => x === tile.x && y === tile.y);
  return [
    `${place} ${terrainTypeAt(map, tile).name}`,
    ...(chest ? [`chest of ${chest.gold} gold`] : []),
    cost === null ? 'impassable' : `cost ${+cost.toFixed(2)}`,
    `height ${heightAt(map, tile).toFixed(1)}`,
  ].join(' · ');
});
</script>

<template>
  <span class="tile-readout">{{ text }}</span>
</template>

<style scoped>
.tile-readout {
  overflow: hidden;
  text-overflow: ellipsis;
}
</style>
