import { type IsoMap, MAX_COST } from '../map/model';
import { Activity, type UnitEvent, type Units } from './model';
import { meetCrowds } from './motion/meet';
import { moveUnits } from './motion/move';
import { awardChests, indexChests } from './motion/pickups';
import { findPushes } from './motion/separate';
import { noticeEdits } from './notice/edits';
import { noticeGround } from './notice/ground';
import { noticeQuarries } from './notice/quarries';
import { noticeSought } from './notice/sought';
import { beginDuties } from './orders/duties';
import { keepFieldsInUse } from './orders/fields';
import { planRoutes } from './planning/plan';
import { cheapestCost } from './planning/work';
import { stepScratch } from './scratch';
import type { Step, World } from './step';

export interface Stepped {
  readonly units: Units;
  readonly map: IsoMap;
  readonly events: readonly UnitEvent[];
}

/** One step of `advanceUnits` or one tick of a game. Units that are all at rest cost nothing. */
export function takeStep(units: Units, world: World): Stepped {
  if (isAtRest(units, world.map, world.rules)) return { units, map: world.map, events: [] };
  const step = beginStep(units, world);

  noticeEdits(step);
  noticeGround(step);
  noticeQuarries(step);
  planRoutes(step);
  const pushes = findPushes(step);
  meetCrowds(step, pushes);
  const activity = moveUnits(step, pushes);
  const map = awardChests(step);
  const isRedirected = noticeSought(step, map);

  return {
    units: endStep(step, map, isRedirected ? Activity.Stirred : activity),
    map,
    events: eventsOf(step),
  };
}

export function isAtRest(
  { activity, seen, seenRules }: Units,
  map: IsoMap,
  rules: string,
): boolean {
  return activity === Activity.Still && seen?.map === map && !seen.undo && seenRules === rules;
}

function beginStep(units: Units, world: World): Step {
  const duties = beginDuties(units);
  const { statuses, needs, flags, timers, setbacks, gists, subjects, ranges, orders, routes } =
    duties;
  const { ids, speeds, profileIds } = units;
  const { map, movers, rules, seconds, searchBudget, occluders } = world;
  const { costs, radii, quarries } = stepScratch(ids.length);
  const bodied = movers.filter(({ radius }) => radius > 0);
  // Every field is named, in one order, so that the engine compiles each phase for one shape.
  return {
    ids,
    x: units.x.slice(),
    y: units.y.slice(),
    speeds,
    lastX: units.x,
    lastY: units.y,
    aimX: units.aimX.slice(),
    aimY: units.aimY.slice(),
    statuses,
    needs,
    flags,
    legs: units.legs.slice(),
    timers,
    setbacks,
    doorsteps: units.doorsteps.slice(),
    gists,
    subjects,
    ranges,
    profileIds,
    orders,
    routes,
    map,
    movers,
    rules,
    seconds,
    searchBudget,
    occluders,
    before: units,
    turns: units.turns,
    fields: units.fields,
    isStirred: units.activity === Activity.Stirred,
    budget: { limit: searchBudget, spent: 0, largest: 0 },
    costs,
    radii,
    quarries,
    teamCount: new Set(bodied.map(({ team }) => team)).size,
    maxTeam: bodied.reduce((most, { team }) => Math.max(most, team), 0),
    maxRadius: bodied.reduce((most, { radius }) => Math.max(most, radius), 0),
    minCost: movers.reduce(
      (least, { pathfinder }) => Math.min(least, cheapestCost(pathfinder)),
      MAX_COST,
    ),
    bodies: null,
    memos: new Map(),
    chests: indexChests(map),
    claims: new Map(),
    now: 0,
    events: [],
  };
}

function endStep(step: Step, map: IsoMap, activity: Activity): Units {
  return keepFieldsInUse({
    ...step.before,
    x: step.x,
    y: step.y,
    lastX: step.lastX,
    lastY: step.lastY,
    aimX: step.aimX,
    aimY: step.aimY,
    statuses: step.statuses,
    needs: step.needs,
    flags: step.flags,
    legs: step.legs,
    timers: step.timers,
    setbacks: step.setbacks,
    doorsteps: step.doorsteps,
    gists: step.gists,
    subjects: step.subjects,
    ranges: step.ranges,
    orders: step.orders,
    routes: step.routes,
    turns: step.turns,
    fields: step.fields,
    activity,
    seen: { map },
    seenRules: step.rules,
  });
}

function eventsOf({ events }: Step): UnitEvent[] {
  return events.sort((a, b) => a.time - b.time).map(({ event }) => event);
}
