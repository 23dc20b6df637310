import { readOptions } from '@x/core/internal';
import { lengthOf } from '../../units/geometry';
import { Status } from '../../units/model';
import { stateOf, unitStates } from '../../units/queries/describe';
import { expectGame, type Game } from '../model';
import { refresh } from '../refresh';
import { reachedFootprint } from './engaged';
import { seenBy } from './seen';

export interface UnitPosesOptions {
  /**
   * Only the units that this side sees.
   * @defaultValue all of them, as for a spectator
   */
  readonly seenBy?: string;
}

/** How to draw some units. Each array has one element a unit, in the order of `ids`. */
export interface UnitPoses {
  readonly ids: Int32Array;
  /** Each one's place in the arrays of `game.units`, such as those of its `numbers`. */
  readonly slots: Int32Array;
  /** Between where it was at the last two ticks, as far as `game.remainder` says. */
  readonly x: Float32Array;
  readonly y: Float32Array;
  /** The direction in which it walks or, while it stands, faces. Its length is 1. */
  readonly headingX: Float32Array;
  readonly headingY: Float32Array;
  /** Places in `unitStates`. */
  readonly states: Uint8Array;
}

/**
 * Where to draw the units in this frame, so that they glide between ticks.
 * @example
 * ```ts
 * import { createGame, generateMap, unitPoses, unitStates } from '@x/iso-map';
 *
 * const game = createGame({ map: generateMap({ seed: 7 }), units: [{ x: 505, y: 500, speed: 4 }] });
 * const { x, y, states } = unitPoses(game, { seenBy: 'player' });
 * console.log(x[0], y[0], unitStates[states[0]]); // 505 500 idle
 * ```
 */
export function unitPoses(game: Game, options?: UnitPosesOptions): UnitPoses {
  expectGame(game);
  const current = refresh(game);
  const isSeen = seenBy(current, readOptions(options, { seenBy: undefined }).seenBy, 'seenBy');
  const { units, remainder } = current;
  const seen = new Int32Array(units.ids.length);
  let count = 0;
  for (let slot = 0; slot < seen.length; slot++) if (isSeen(slot)) seen[count++] = slot;

  const [x, y, headingX, headingY] = [0, 1, 2, 3].map(() => new Float32Array(count));
  const poses = {
    ids: new Int32Array(count),
    slots: seen.subarray(0, count),
    x,
    y,
    headingX,
    headingY,
    states: new Uint8Array(count),
  };
  const states = Array.from({ length: Status.Chasing + 1 }, (_, status) =>
    unitStates.indexOf(stateOf(status)),
  );
  const { ids, x: nowX, y: nowY, lastX, lastY, aimX, aimY, statuses } = units;
  for (let i = 0; i < count; i++) {
    const slot = seen[i];
    poses.ids[i] = ids[slot];
    x[i] = lastX[slot] + (nowX[slot] - lastX[slot]) * remainder;
    y[i] = lastY[slot] + (nowY[slot] - lastY[slot]) * remainder;
    const faced = statuses[slot] === Status.Arrived ? reachedFootprint(units, slot) : null;
    const dx = faced ? gapTo(nowX[slot], faced.x, faced.width) : aimX[slot] - nowX[slot];
    const dy = faced ? gapTo(nowY[slot], faced.y, faced.height) : aimY[slot] - nowY[slot];
    const length = lengthOf(dx, dy);
    headingX[i] = length ? dx / length : 1;
    headingY[i] = length ? dy / length : 0;
    poses.states[i] = states[statuses[slot]];
  }
  return poses;
}

/** From a position to the nearest of `length` tiles, along one axis. */
const gapTo = (at: number, first: number, length: number): number =>
  Math.min(Math.max(at, first), first + length - 1) - at;
