import { type IsoMap, paintTerrain, setBlocked, Terrain, type Tile } from '@x/iso-map';
import type { Job } from '../harness/job';
import { mapKinds } from '../inputs/paths/maps';
import { queryJobs } from '../inputs/paths/query-jobs';
import { jumpPoints, l1Planner } from '../inputs/paths/rivals';
import { besideEasystar, flowJob, routeJob } from '../inputs/paths/route-jobs';
import {
  createJob,
  type Edit,
  memoryJob,
  prepareJob,
  updateJob,
} from '../inputs/paths/upkeep-jobs';

const { generated, smooth, medium, rough, uniform } = mapKinds;

// Maps are 1000 × 1000 unless a name says otherwise, and each of these kinds has three seeds.
const noiseKinds = Object.entries({
  'generated maps': generated,
  'smooth noise': smooth,
  'medium noise': medium,
  'rough noise': rough,
}).map(([kind, make]) => ({ kind, maps: () => [1, 2, 3].map((seed) => make(seed)) }));
// The rival takes seconds over long routes, so those leave out the easiest kind.
const harderKinds = noiseKinds.filter(({ kind }) => kind !== 'smooth noise');

const rectangle = ({ x, y }: Tile, width: number, height: number): Tile[] =>
  Array.from({ length: width * height }, (_, i) => ({
    x: x + (i % width),
    y: y + Math.floor(i / width),
  }));

const building: Edit = (map, corner) => setBlocked(map, rectangle(corner, 4, 4), true);
const edits: Record<string, Edit> = {
  'a 4 × 4 building': building,
  'a 15 × 15 brush of water': (map, corner) =>
    paintTerrain(map, rectangle(corner, 15, 15), Terrain.Water),
  'a 100-tile road': (map, corner) => paintTerrain(map, rectangle(corner, 1, 100), Terrain.Road),
  'a chest picked up': (map) => ({ ...map, chests: map.chests.slice(1) }),
};

const usual = (): IsoMap => generated(1);
const small = (): IsoMap => medium(1, 100);
const huge = (): IsoMap => medium(1, 3163);
const inNode = (job: Job): Job => ({ ...job, only: 'node' });

export default [
  ...harderKinds.flatMap(({ kind, maps }) => [
    routeJob({ name: `random pairs, ${kind}`, maps, pairs: 11, rival: besideEasystar(8) }),
    routeJob({
      name: `random pairs, prepared, ${kind}`,
      maps,
      pairs: 11,
      prepared: true,
      rival: besideEasystar(30),
    }),
  ]),
  ...noiseKinds.flatMap(({ kind, maps }) => [
    routeJob({
      name: `pairs under 50 tiles apart, ${kind}`,
      maps,
      pairs: 100,
      reach: 50,
      rival: besideEasystar(5),
    }),
    flowJob(`whole map, ${kind}`, maps),
  ]),
  routeJob({
    name: 'uniform costs, prepared',
    maps: () => [uniform(1)],
    pairs: 15,
    prepared: true,
    rival: { name: "PathFinding.js 0.4.18's jump point search", create: jumpPoints },
  }),
  routeJob({
    name: 'uniform costs, prepared, four directions',
    maps: () => [uniform(1)],
    pairs: 30,
    prepared: true,
    directions: 4,
    rival: { name: 'l1-path-finder 1.0.0', create: l1Planner },
  }),
  routeJob({ name: '100 × 100', maps: () => [small()], pairs: 100, rival: besideEasystar() }),
  inNode(routeJob({ name: '3163 × 3163', maps: () => [huge()], pairs: 20 })),
  ...queryJobs,
  createJob('100 × 100', small),
  createJob('a generated map', usual),
  createJob('rough noise', () => rough(1)),
  inNode(createJob('3163 × 3163', huge)),
  prepareJob('a generated map', usual),
  prepareJob('rough noise', () => rough(1)),
  memoryJob('a generated map', usual),
  ...Object.entries(edits).map(([name, edit]) => updateJob(name, usual, edit)),
  inNode(updateJob('a 4 × 4 building, 3163 × 3163', huge, building)),
] satisfies Job[];
