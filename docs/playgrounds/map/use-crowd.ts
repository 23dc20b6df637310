import { type FlowField, type IsoMap, isPassable, nextStep, type Tile } from '@x/iso-map';
import { type Ref, shallowRef, watch } from 'vue';
import { coalesce, type Run } from './use-worker';
import { createWalker, positionOf, type Walker, walk } from './walker';

const CROWD_SIZE = 1000;
/** How many leave home together. */
const ABREAST = 12;

export interface Crowd {
  readonly positions: Ref<readonly Tile[]>;
  readonly release: (home: Tile) => Promise<void>;
  readonly dismiss: () => void;
  readonly step: (effort: number, reached: Tile[]) => void;
}

/** Adventurers who scatter over the map and come home, all by one flow field. */
export function useCrowd(map: Ref<IsoMap>, run: Run): Crowd {
  const positions = shallowRef<readonly Tile[]>([]);
  let walkers: Walker[] = [];
  let home: Tile;
  let field: FlowField;

  function* journey(trail: Uint32Array, wait: number): Generator<Tile> {
    const { width } = map.value;
    let tile: Tile | null = home;
    for (let i = 0; i < wait; i++) yield tile;
    for (const index of trail) {
      const next = { x: index % width, y: Math.floor(index / width) };
      if (!isPassable(map.value, next)) break;
      tile = next;
      yield tile;
    }
    for (tile = nextStep(field, tile); tile; tile = nextStep(field, tile)) yield tile;
  }

  async function release(from: Tile): Promise<void> {
    const plan = await run('planCrowd', map.value, from, CROWD_SIZE);
    if (!plan.trails.length) throw new Error('There is nowhere to go from here.');
    [home, field] = [from, plan.field];
    walkers = Array.from({ length: CROWD_SIZE }, (_, i) =>
      createWalker(home, journey(plan.trails[i % plan.trails.length], i / ABREAST)),
    );
    positions.value = walkers.map(positionOf);
  }

  function dismiss(): void {
    walkers = [];
    positions.value = [];
  }

  function step(effort: number, reached: Tile[]): void {
    if (!walkers.length) return;
    walkers = walkers.filter((walker) => walk(walker, map.value, effort, reached));
    positions.value = walkers.map(positionOf);
  }

  watch(
    () => map.value.terrain,
    coalesce(async () => {
      if (walkers.length) field = await run('wayHome', map.value, home);
    }),
  );
  return { positions, release, dismiss, step };
}
