<script setup lang="ts">
import {
  buildingAt,
  chestAt,
  type Fog,
  fogStateAt,
  heightAt,
  type IsoMap,
  moveCostAt,
  type Tile,
  terrainTypeAt,
} from '@x/iso-map';
import { computed } from 'vue';

const { map, fog, tile } = defineProps<{ map: IsoMap; fog?: Fog; tile: Tile | null }>();

const text = computed(() => {
  if (!tile) return 'Point at a tile';
  const place = `(${tile.x}, ${tile.y})`;
  const state = fog && fogStateAt(fog, tile);
  if (state === 'unexplored') return `${place} Unexplored`;
  const cost = moveCostAt(map, tile);
  const chest = chestAt(map, tile);
  return [
    `${place} ${terrainTypeAt(map, tile).name}`,
    buildingAt(map, tile)?.kind,
    chest && `chest of ${chest.gold} gold`,
    cost === null ? 'impassable' : `cost ${+cost.toFixed(2)}`,
    `height ${heightAt(map, tile).toFixed(1)}`,
    state === 'explored' && 'out of sight',
  ]
    .filter(Boolean)
    .join(' · ');
});
</script>

<template>
  <span class="tile-readout">{{ text }}</span>
</template>
