import { type IsoMap, isPassable, type Path, type Tile } from '@x/iso-map';
import { type Ref, ref, shallowRef, watch } from 'vue';
import { coalesce, type Run } from './use-worker';
import { createWalker, positionOf, type Walker, walk } from './walker';

export interface Hero {
  readonly position: Ref<Tile | undefined>;
  /** The route being walked, or else the last one. */
  readonly route: Ref<Path | null>;
  /** Why the route does not end where it was asked to. */
  readonly remark: Ref<string>;
  readonly tile: () => Tile | undefined;
  readonly send: (goal: Tile | 'chest') => Promise<void>;
  readonly step: (effort: number, reached: Tile[]) => void;
}

/** The adventurer whom the user sends about. Painting the terrain changes the route. */
export function useHero(map: Ref<IsoMap>, run: Run): Hero {
  let walker: Walker | undefined = map.value.castle && createWalker(map.value.castle);
  let goal: Tile | 'chest' | undefined;
  let hasArrived = false;
  let isPlanning = false;
  const position = shallowRef(walker?.to);
  const route = shallowRef<Path | null>(null);
  const remark = ref('');

  const plan = coalesce(async () => {
    const asked = goal;
    if (!walker || !asked) return;
    // A finished route is planned again only to be looked at.
    const isShowing = hasArrived && route.value;
    const from = isShowing ? isShowing.tiles[0] : walker.to;
    walker.steps = [].values();
    isPlanning = true;
    const path = await (asked === 'chest'
      ? run('routeToChest', map.value, from)
      : run('routeTo', map.value, from, asked));
    isPlanning = false;
    if (asked !== goal) return;
    route.value = path;
    remark.value = remarkOn(path, asked);
    if (asked === 'chest') goal = path?.tiles.at(-1);
    if (!path || isShowing) return;
    walker.steps = path.tiles.slice(1).values();
    hasArrived = false;
  });
  watch(() => map.value.terrain, plan);

  async function send(to: Tile | 'chest'): Promise<void> {
    hasArrived = false;
    goal = to;
    if (to === 'chest' || (walker && isPassable(map.value, walker.to))) return plan();
    // With no castle to start from, or under water, the adventurer starts again where asked.
    walker = createWalker(to);
    position.value = to;
    route.value = null;
    goal = undefined;
    remark.value = '';
  }

  function step(effort: number, reached: Tile[]): void {
    if (!walker || hasArrived) return;
    hasArrived = !walk(walker, map.value, effort, reached) && !isPlanning;
    position.value = positionOf(walker);
  }

  return { position, route, remark, tile: () => walker?.to, send, step };
}

function remarkOn(path: Path | null, goal: Tile | 'chest'): string {
  if (goal === 'chest') return path ? '' : 'No chest can be reached from here.';
  const end = path?.tiles.at(-1);
  if (!end) return 'The route starts on impassable ground.';
  const isThere = end.x === goal.x && end.y === goal.y;
  return isThere ? '' : 'There is no way there, so the route ends as near as it can.';
}
