import { type Building, type IsoMap, structureAt } from '@x/iso-map';
import { type ComputedRef, computed, type Ref } from 'vue';

/** More would cost the frame rate. The readout still tells of the rest. */
const MAX_WALLS = 20_000;

/** The map as it is shown. The renderers draw nothing on a tile that is merely blocked, so it gets a wall. */
export function useWalls(map: Readonly<Ref<IsoMap>>): ComputedRef<IsoMap> {
  let known: { blocked: Uint8Array; buildings: readonly Building[] } | undefined;
  return computed(() => {
    const { blocked, buildings } = map.value;
    if (known?.blocked !== blocked)
      known = { blocked, buildings: [...buildings, ...findWalls(map.value)] };
    return { ...map.value, buildings: known.buildings };
  });
}

function findWalls(map: IsoMap): Building[] {
  const { blocked, width } = map;
  const walls: Building[] = [];
  for (
    let i = blocked.indexOf(1);
    i >= 0 && walls.length < MAX_WALLS;
    i = blocked.indexOf(1, i + 1)
  ) {
    const tile = { x: i % width, y: Math.floor(i / width) };
    if (!structureAt(map, tile)) walls.push({ kind: 'wall', ...tile, width: 1, height: 1 });
  }
  return walls;
}
