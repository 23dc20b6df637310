import { advanceGame } from '@x/iso-map';
import { type ComputedRef, computed, type ShallowRef, shallowRef } from 'vue';
import { type History, useHistory } from '../shared/use-history';
import type { Kingdom } from './game/kingdom';
import { type Person, peopleOf } from './game/orders';
import { withSight } from './game/sight';
import { onTick } from './game/step';
import type { TiledSource } from './tiled-source';

/** Where a kingdom came from. It stays the same object for as long as that world is played. */
export interface World {
  /** For the files that are downloaded. */
  readonly name: string;
  readonly tiled?: TiledSource;
}

/** The time from one action to the next. Undo goes back to where the one before it had got to. */
export interface Turn {
  readonly world: World;
  readonly kingdom: ShallowRef<Kingdom>;
}

export interface Session {
  readonly world: ComputedRef<World>;
  readonly kingdom: ComputedRef<Kingdom>;
  readonly people: ComputedRef<readonly Person[]>;
  readonly history: History<Turn>;
  /** Each of these is one undo step, or part of that of its gesture. */
  readonly start: (world: World, kingdom: Kingdom) => void;
  readonly act: (action: (kingdom: Kingdom) => Kingdom, gesture?: unknown) => void;
  readonly tick: (seconds: number, blocksSight: boolean) => void;
}

export function createSession(firstWorld: World, first: Kingdom): Session {
  const history = useHistory<Turn>({ world: firstWorld, kingdom: shallowRef(first) });
  const world = computed(() => history.state.value.world);
  const kingdom = computed(() => history.state.value.kingdom.value);
  const units = computed(() => kingdom.value.units);

  return {
    world,
    kingdom,
    people: computed(() => peopleOf(units.value)),
    history,
    start: (world, kingdom) => history.record({ world, kingdom: shallowRef(kingdom) }),
    act(action, gesture) {
      const after = action(kingdom.value);
      if (after !== kingdom.value)
        history.record({ world: world.value, kingdom: shallowRef(after) }, gesture);
    },
    tick(seconds, blocksSight) {
      // Even in a pause, a new tower or another kind of sight shows.
      const { game } = advanceGame(withSight(kingdom.value, blocksSight), { seconds, onTick });
      history.state.value.kingdom.value = game;
    },
  };
}
