import { advanceGame } from '@x/iso-map';
import { type ComputedRef, computed, type ShallowRef, shallowRef } from 'vue';
import { notify } from '../shared/messages';
import { type History, useHistory } from '../shared/use-history';
import type { Kingdom } from './game/kingdom';
import { withSight } from './game/sight';
import { onTick } from './game/step';
import { reimport } from './tiled/reimport';
import type { TiledSource } from './tiled/source';

/** Where a kingdom came from. */
export interface World {
  /** For the files that are downloaded. */
  readonly name: string;
  readonly tiled?: TiledSource;
}

/** The same for each reading of a Tiled map. */
export const originOf = (world: World): object => world.tiled?.bytes ?? world;

/** The time from one action to the next. Undo goes back to where the one before it had got to. */
export interface Turn {
  readonly world: World;
  readonly kingdom: ShallowRef<Kingdom>;
}

export interface Session {
  readonly world: ComputedRef<World>;
  readonly kingdom: ComputedRef<Kingdom>;
  readonly history: History<Turn>;
  /** Each of these is one undo step, or part of that of its gesture. */
  readonly start: (world: World, kingdom: Kingdom) => void;
  readonly act: (action: (kingdom: Kingdom) => Kingdom, gesture?: unknown) => void;
  /** Goes on with the same game, on its Tiled map as that now reads. */
  readonly reread: (tiled: TiledSource) => void;
  readonly undo: () => void;
  readonly tick: (seconds: number, blocksSight: boolean) => void;
}

export function createSession(firstWorld: World, first: Kingdom): Session {
  const history = useHistory<Turn>({ world: firstWorld, kingdom: shallowRef(first) });
  const world = computed(() => history.state.value.world);
  const kingdom = computed(() => history.state.value.kingdom.value);
  const start: Session['start'] = (world, kingdom) =>
    history.record({ world, kingdom: shallowRef(kingdom) });

  return {
    world,
    kingdom,
    history,
    start,
    act(action, gesture) {
      const after = action(kingdom.value);
      if (after !== kingdom.value)
        history.record({ world: world.value, kingdom: shallowRef(after) }, gesture);
    },
    reread(tiled) {
      const before = world.value.tiled as TiledSource;
      start({ ...world.value, tiled }, reimport(kingdom.value, before, tiled));
    },
    undo() {
      const [left, { tick }] = [world.value, kingdom.value];
      history.undo();
      const seconds = Math.floor((tick - kingdom.value.tick) / kingdom.value.rules.ticksPerSecond);
      if (originOf(left) === originOf(world.value) && seconds > 1)
        notify(`Undo took back ${seconds} seconds of play too. Redo returns to where you were.`);
    },
    tick(seconds, blocksSight) {
      // Even in a pause, a new tower or another kind of sight shows.
      const { game } = advanceGame(withSight(kingdom.value, blocksSight), { seconds, onTick });
      history.state.value.kingdom.value = game;
    },
  };
}
