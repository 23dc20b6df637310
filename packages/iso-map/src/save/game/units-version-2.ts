import { type Reader, readBytes, readF64, readU8, readU32, skipBytes } from '@x/core';
import { expectArray, expectInteger, refuseField } from '../../map/fields';
import { type IsoMap, MAX_COST, MIN_COST, type Tile } from '../../map/model';
import type { GridRevision } from '../../patch/revision';
import { defaultPathfinderOptions } from '../../paths/internal';
import { Activity, Flag, Need, type Route, Status, type Units } from '../../units/model';
import { type FieldOrder, type Order, withKey } from '../../units/orders/model';
import { createColumns } from '../../units/roster/columns';
import { createUnits } from '../../units/roster/roster';
import { readJson, readList, readTile } from '../parts';
import { finishUnits } from './units-save';

/** `null` is a route that the game gave. */
type Goal = { readonly to: Tile; readonly range: number } | Omit<FieldOrder, 'kind' | 'key'> | null;

/** The number of a unit that has no journey. Any other is 1 more than its goal's place in `goals`. */
const NO_JOURNEY = 0;
/** The fields of a unit up to that number. */
const MIN_UNIT_BYTES = 41;
/** No terrain can cost this, so it stands for impassable. */
const IMPASSABLE = 0;
/** In place of the directions, for units that have not walked on a map of this size. */
const UNSEEN = 0;
const SETTING_OUT = 11;

/** By version 2's status. Those on closed ground look for their way out again. */
const DUTIES: readonly (readonly [Status, Need])[] = [
  [Status.Idle, Need.None],
  [Status.Idle, Need.None],
  [Status.Stuck, Need.None],
  [Status.Stuck, Need.Route],
  [Status.Waiting, Need.Route],
  [Status.Waiting, Need.Rejoin],
  [Status.Trapped, Need.WayOut],
  [Status.Marooned, Need.WayOut],
  [Status.Trapped, Need.WayOut],
  [Status.Walking, Need.None],
  [Status.Walking, Need.Better],
  [Status.Walking, Need.Better],
];

export function readVersion2Units(reader: Reader, path: string, map: IsoMap): Units {
  const { nextId, traits, goals } = readJson(reader, path) as unknown as Units & { goals: Goal[] };
  expectArray(`${path}.traits`, traits);
  expectArray(`${path}.goals`, goals);
  // A false count runs out of bytes here, before it takes any memory.
  skipBytes({ ...reader }, traits.length * MIN_UNIT_BYTES, 'the units');
  const columns = createColumns(traits.length);
  const known = goals.map((goal) => goal && orderOf(goal));
  const orders: (Order | null)[] = [];
  const routes = traits.map((_, slot): Route | null => {
    const unitPath = `${path}[${slot}]`;
    reader.path = unitPath;
    columns.ids[slot] = readU32(reader, 'the id');
    columns.x[slot] = columns.lastX[slot] = readF64(reader, 'x');
    columns.y[slot] = columns.lastY[slot] = readF64(reader, 'y');
    columns.speeds[slot] = readF64(reader, 'the speed');
    const old = readU8(reader, 'the status');
    expectInteger(`${unitPath}.status`, old, 0, SETTING_OUT);
    ({ x: columns.aimX[slot], y: columns.aimY[slot] } = readTile(reader));
    const leg = readU32(reader, 'the leg');
    const number = readU32(reader, 'the goal');
    expectInteger(`${unitPath}.goal`, number, NO_JOURNEY, goals.length);
    const cost = number === NO_JOURNEY ? 0 : readF64(reader, 'the cost');
    const waypoints =
      number === NO_JOURNEY ? [] : readList(reader, `${unitPath}.waypoints`, readTile);
    const isGiven = number !== NO_JOURNEY && !goals[number - 1];
    const order = isGiven
      ? withKey({ kind: 'route', tiles: waypoints } as const)
      : known[number - 1];
    orders.push(order ?? null);

    const [status, need] = DUTIES[old];
    const isStuck = status === Status.Stuck || status === Status.Marooned;
    columns.statuses[slot] = status;
    columns.needs[slot] = isGiven && need === Need.Route ? Need.Rejoin : need;
    columns.flags[slot] = Flag.OffLine | (isStuck ? Flag.ToldStuck : 0);
    columns.legs[slot] = leg;
    columns.doorsteps[slot] = -1;
    if (need === Need.WayOut)
      return { waypoints: [], cost, aside: isGiven ? waypoints.slice(leg) : undefined };
    return order ? { waypoints, cost, isPartial: old === SETTING_OUT } : null;
  });
  const seen = readSeen(reader, `${path}.seen`, map);
  return finishUnits(
    path,
    {
      ...createUnits([]),
      ...columns,
      ...seen,
      orders,
      routes,
      traits,
      nextId,
      activity: Activity.Stirred,
    },
    map,
  );
}

function orderOf(goal: NonNullable<Goal>): Order {
  if (typeof goal === 'object' && 'to' in goal) {
    return { kind: 'to', x: goal.to?.x, y: goal.to?.y, width: 0, height: 0, range: goal.range };
  }
  const { tiles, range, avoid, maxCost } = goal;
  return withKey({ kind: 'field', tiles, range, avoid, maxCost } as const);
}

/** The way of moving of the units' last step, and how the ground then differed from the saved map. */
function readSeen(reader: Reader, path: string, map: IsoMap): Pick<Units, 'seen' | 'seenRules'> {
  reader.path = path;
  const directions = readU8(reader, 'the directions');
  if (directions === UNSEEN) return { seen: null, seenRules: '' };
  const unitSize = readU8(reader, 'the size');
  const all = readList(reader, `${path}.costs`, () => readCost(reader, `${path}.costs`));
  const own = [...all.entries()].filter(
    ([i, cost]) => map.terrainTypes[i] && map.terrainTypes[i].cost !== cost,
  );
  const seenRules = JSON.stringify({
    ...defaultPathfinderOptions,
    directions,
    costs: Object.fromEntries(own),
    unitSize,
  });
  const length = map.terrain.length;
  const terrain = readDifference(reader, `${path}.terrain`, length, map.terrainTypes.length);
  const blocked = readDifference(reader, `${path}.blocked`, length, 2);
  const isEdited = terrain.stretches.length + blocked.stretches.length > 0;
  const undo = { grids: [terrain, { length, stretches: [] }, blocked], details: {} };
  return { seen: isEdited ? { map, undo } : { map }, seenRules };
}

function readCost(reader: Reader, path: string): number | null {
  const cost = readF64(reader, 'a cost');
  if (cost === IMPASSABLE) return null;
  if (cost >= MIN_COST && cost <= MAX_COST) return cost;
  return refuseField('out-of-range', path, `a cost from ${MIN_COST} to ${MAX_COST}`, `${cost}`);
}

/** A value that the saved map cannot hold, as of a terrain that it has dropped, is read as 0. */
function readDifference(reader: Reader, path: string, length: number, limit: number): GridRevision {
  reader.path = path;
  const start = readU32(reader, 'the start');
  const end = readU32(reader, 'the end');
  expectInteger(path, end, start, length);
  const bytes = readBytes(reader, end - start, 'the tiles').map((value) =>
    value < limit ? value : 0,
  );
  return { length, stretches: bytes.length ? [{ start, bytes }] : [] };
}
