import type { IsoMap } from '@x/iso-map';
import type { Job } from '../harness/job';
import { fieldJob, fieldUpdateJob } from '../inputs/paths/field-jobs';
import { building, road } from '../inputs/paths/games';
import { mapKinds } from '../inputs/paths/maps';
import { queryJobs } from '../inputs/paths/query-jobs';
import { jumpPoints, l1Planner } from '../inputs/paths/rivals';
import { besideEasystar as rival, routeJob, turnJob } from '../inputs/paths/route-jobs';
import { createJob, prepareJob, updateJob } from '../inputs/paths/upkeep-jobs';
import { gateJob, noRouteJob, sidesJob, walledRouteJob } from '../inputs/paths/wall-jobs';

// Maps are 1000 × 1000 unless a name says otherwise.
const generated = { kind: 'a generated map', map: (): IsoMap => mapKinds.generated(1) };
const smooth = { kind: 'smooth noise', map: (): IsoMap => mapKinds.smooth(1) };
const rough = { kind: 'rough noise', map: (): IsoMap => mapKinds.rough(1) };
const uniform = (): IsoMap => mapKinds.uniform(1);
const every = [generated, smooth, rough];
const extremes = [generated, rough];

/** With a few dozen, the median moves by a third from one draw of pairs to the next. */
const HEADLINE_PAIRS = 101;

const nearCheapest = { exact: false };
const inNode = (job: Job): Job => ({ ...job, only: 'node' });

export default [
  turnJob(generated.kind, generated.map),
  ...every.map(({ kind, map }) =>
    routeJob({
      name: `near-cheapest, after 200 edits, ${kind}`,
      map,
      pairs: HEADLINE_PAIRS,
      prepare: nearCheapest,
      edits: 200,
      rival,
    }),
  ),
  ...extremes.flatMap(({ kind, map }) => [
    updateJob(`a building, ${kind}`, map, building),
    updateJob(`a road, ${kind}`, map, road),
    prepareJob(`near-cheapest, ${kind}`, map, nearCheapest),
  ]),
  ...[generated, smooth].map(({ kind, map }) => walledRouteJob(kind, map)),
  ...[noRouteJob, sidesJob, gateJob].map((job) => job(generated.kind, generated.map)),
  ...every.map(({ kind, map }) =>
    routeJob({ name: `exact, prepared, ${kind}`, map, pairs: HEADLINE_PAIRS, prepare: {}, rival }),
  ),
  prepareJob(`exact, ${generated.kind}`, generated.map, {}),
  ...extremes.map(({ kind, map }) =>
    routeJob({ name: `unprepared, ${kind}`, map, pairs: 21, rival }),
  ),
  routeJob({
    name: `unprepared, under 50 tiles apart, ${generated.kind}`,
    map: generated.map,
    pairs: 200,
    reach: 50,
    rival,
  }),
  createJob(generated.kind, generated.map),
  inNode(
    routeJob({
      name: 'unprepared, 100 × 100',
      map: () => mapKinds.smooth(1, 100),
      pairs: 100,
      rival,
    }),
  ),
  inNode(
    routeJob({ name: 'unprepared, 3163 × 3163', map: () => mapKinds.smooth(1, 3163), pairs: 20 }),
  ),
  inNode(
    routeJob({
      name: 'exact, prepared, uniform costs',
      map: uniform,
      pairs: 15,
      prepare: {},
      rival: { name: "PathFinding.js 0.4.18's jump point search", create: jumpPoints },
    }),
  ),
  routeJob({
    name: 'near-cheapest, uniform costs, four directions',
    map: uniform,
    pairs: 101,
    prepare: nearCheapest,
    directions: 4,
    rival: { name: 'l1-path-finder 1.0.0', create: l1Planner },
  }),
  ...extremes.map(({ kind, map }) => fieldJob(kind, map)),
  fieldUpdateJob(`a building, ${generated.kind}`, generated.map, building),
  fieldUpdateJob(`a road, ${rough.kind}`, rough.map, road),
  ...queryJobs.map(inNode),
] satisfies Job[];
