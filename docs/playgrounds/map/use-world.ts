import {
  collectChestsAlong,
  createFog,
  type Fog,
  type IsoMap,
  paintTerrain,
  sightRadius,
  type Tile,
  updateFog,
} from '@x/iso-map';
import { type ComputedRef, computed, type Ref, ref, shallowRef } from 'vue';
import { type Crowd, useCrowd } from './use-crowd';
import { type Hero, useHero } from './use-hero';
import type { Run } from './use-worker';

const UNDO_STEPS = 20;

export interface World {
  readonly fog: ComputedRef<Fog>;
  readonly gold: Ref<number>;
  readonly hero: Hero;
  readonly crowd: Crowd;
  /** The terrain before each of the last strokes. */
  readonly history: Ref<readonly Uint8Array[]>;
  readonly paint: (tiles: readonly Tile[], terrain: number, isNewStroke: boolean) => void;
  readonly undo: () => void;
  /** Lets everyone walk as far as `effort` pays for. */
  readonly step: (effort: number) => void;
}

/** The game that is played on one map. */
export function useWorld(map: Ref<IsoMap>, run: Run): World {
  const hero = useHero(map, run);
  const crowd = useCrowd(map, run);
  const gold = ref(0);
  const history = shallowRef<readonly Uint8Array[]>([]);

  const fog = computed<Fog>((before = createFog(map.value)) => {
    const { castle } = map.value;
    const radius = sightRadius({ kind: 'adventurer' });
    const sources = [hero.position.value ?? [], crowd.positions.value]
      .flat()
      .map(({ x, y }) => ({ x, y, radius }));
    if (castle) sources.push({ ...castle, radius: sightRadius({ kind: 'castle' }) });
    return updateFog(before, sources);
  });

  function step(effort: number): void {
    const reached: Tile[] = [];
    hero.step(effort, reached);
    crowd.step(effort, reached);
    if (!reached.length) return;
    const haul = collectChestsAlong(map.value, reached);
    map.value = haul.map;
    gold.value += haul.gold;
  }

  function paint(tiles: readonly Tile[], terrain: number, isNewStroke: boolean): void {
    if (isNewStroke) history.value = [...history.value, map.value.terrain].slice(-UNDO_STEPS);
    map.value = paintTerrain(map.value, tiles, terrain);
  }

  function undo(): void {
    map.value = { ...map.value, terrain: history.value.at(-1) ?? map.value.terrain };
    history.value = history.value.slice(0, -1);
  }

  return { fog, gold, hero, crowd, history, paint, undo, step };
}
