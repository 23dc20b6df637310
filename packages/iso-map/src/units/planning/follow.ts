import type { Tile } from '../../map/model';
import type { Path } from '../../paths/internal';
import { shifted } from '../geometry';
import { Need, type Position, type Route, Status } from '../model';
import { giveUp, setOut } from '../progress';
import { moverOf, positionOf, type Step } from '../step';
import { walkingCost } from './line';
import { pullStraight } from './straighten';

interface Extras extends Pick<Route, 'found' | 'isPartial'> {
  /** Tiles that straightening must keep off. */
  readonly avoid?: readonly Tile[];
  /** Waypoints after the route's last tile, which its cost includes. */
  readonly onward?: readonly Position[];
}

/** The positions at which a unit turns on its way from where it is through some places. */
export function turnsThrough(
  step: Step,
  slot: number,
  places: readonly Position[],
  avoid?: readonly Tile[],
): Position[] {
  const { pathfinder, shift } = moverOf(step, slot);
  const turns = pullStraight(
    pathfinder,
    [shifted(positionOf(step, slot), -shift), ...places],
    avoid,
  );
  return turns.slice(1).map((turn) => shifted(turn, shift));
}

/** Sets a unit on a route that begins at its tile. One that only hoped for better changes only to a cheaper one. */
export function follow(step: Step, slot: number, path: Path | null, extras: Extras = {}): void {
  const { avoid, onward = [], found, isPartial } = extras;
  if (!path) {
    step.routes[slot] = found ? { waypoints: [], cost: 0, found } : null;
    giveUp(step, slot);
    return;
  }
  const mover = moverOf(step, slot);
  const here = positionOf(step, slot);
  const origin = shifted(path.tiles[0], mover.shift);
  const ahead = turnsThrough(step, slot, path.tiles, avoid).concat(onward);
  const old = step.routes[slot];
  if (
    step.needs[slot] === Need.Better &&
    step.statuses[slot] === Status.Walking &&
    old &&
    !old.isPartial
  ) {
    const rest = old.waypoints.slice(step.legs[slot]);
    const oldCost = walkingCost(mover, [here, ...rest]);
    if (oldCost < Infinity && oldCost <= walkingCost(mover, [here, ...ahead])) {
      setOut(step, slot, { ...old, waypoints: [origin, ...rest], cost: path.cost });
      return;
    }
  }
  setOut(step, slot, { waypoints: [origin, ...ahead], cost: path.cost, found, isPartial });
}
