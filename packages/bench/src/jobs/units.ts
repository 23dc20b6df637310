import {
  advanceUnits,
  checkSite,
  createPathfinder,
  describeUnit,
  findUnitsNear,
  isPassable,
  placeBuilding,
  type Units,
} from '@x/iso-map';
import { type Contest, expectThat, type Facts, type Job } from '../harness/job';
import { recastCrowd, yukaCrowd } from '../inputs/world/crowd-rivals';
import { type Crowd, crowdOn, SECONDS, sendAll } from '../inputs/world/crowds';
import { sizeName, world } from '../inputs/world/worlds';

/** After this many steps, our crowd begins again, so that all of it is always walking. */
const STEPS = 300;

const ms = (time: number): string => `${time.toFixed(time < 10 ? 1 : 0)} ms`;
const inState = (units: Units, state: string): number =>
  units.ids.filter((id) => describeUnit(units, id)?.state === state).length;

async function withTime<Result>(work: () => Result): Promise<[Awaited<Result>, number]> {
  const start = performance.now();
  return [await work(), performance.now() - start];
}

function walking({ map, pathfinder, units: start }: Crowd): Contest {
  let units = start;
  let steps = 0;
  const ours = (): void => {
    const from = steps++ % STEPS ? units : start;
    ({ units } = advanceUnits(from, { map, pathfinder, seconds: SECONDS }));
  };
  const check = (): undefined => {
    expectThat(inState(units, 'walking') > 0.99 * units.ids.length, 'the units are walking');
    const isDry = (x: number, slot: number): boolean =>
      isPassable(map, { x: Math.round(x), y: Math.round(units.y[slot]) });
    expectThat(units.x.every(isDry), 'every unit is on open ground');
  };
  return { ours, check };
}

async function againstRivals(crowd: Crowd): Promise<Contest> {
  const { ours, check } = walking(crowd);
  const { map, trips } = crowd;
  const [, ourSetUp] = await withTime(() =>
    advanceUnits(sendAll(trips), {
      map,
      pathfinder: createPathfinder(map),
      seconds: 0,
      searchBudget: Infinity,
    }),
  );
  const [recast, recastSetUp] = await withTime(() => recastCrowd(crowd));
  const rivals = [recast, await yukaCrowd(crowd)];
  return {
    ours,
    rivals,
    check(): Facts {
      check();
      for (const rival of rivals) expectThat(rival.movingShare() > 0.9, `${rival.name} is walking`);
      return [
        ['our set-up, with every route', ms(ourSetUp)],
        ["recast-navigation's set-up", ms(recastSetUp)],
      ];
    },
  };
}

/** Each call is the next step of a game in which the units have searches to make. */
function searching(
  crowd: Crowd,
  start: Units,
  edit = (map: Crowd['map'], _step: number) => map,
): Contest {
  const first = { ...crowd, units: start };
  let game: Omit<Crowd, 'trips'> = first;
  const ours = (step: number): void => {
    const { map, pathfinder, units } = step ? game : first;
    game = advanceUnits(units, { map: edit(map, step), pathfinder, seconds: SECONDS });
  };
  const check = (): Facts => {
    const count = inState(game.units, 'walking');
    expectThat(count > 0, 'units are walking');
    return [['walking after a second', `${count}`]];
  };
  return { ours, cases: 60, check };
}

const crowds = [
  { count: 1000, radius: 500, name: '1,000 units all over the map' },
  { count: 10_000, radius: 500, name: '10,000 units all over the map' },
  { count: 10_000, radius: 90, name: '10,000 units in a throng' },
];

export default [
  ...crowds.map(({ count, radius, name }) => ({
    name: `advanceUnits, ${name}`,
    setup: () => againstRivals(crowdOn(world(1000), count, radius)),
  })),
  {
    name: `advanceUnits, 1,000 units all over ${sizeName(3163)}`,
    setup: () => walking(crowdOn(world(3163), 1000, 1580)),
  },
  {
    name: 'advanceUnits, the second after 1,000 orders at once',
    setup() {
      const crowd = crowdOn(world(1000), 1000, 500);
      return searching(crowd, sendAll(crowd.trips));
    },
  },
  {
    name: 'advanceUnits, 1,000 units, and a new building in every step',
    setup() {
      const crowd = crowdOn(world(1000), 1000, 200);
      const sites = crowd.trips
        .map(({ from }) => ({ kind: 'house', ...from, width: 3, height: 3 }))
        .filter((site) => !checkSite(crowd.map, site));
      return searching(crowd, crowd.units, (map, step) =>
        checkSite(map, sites[step]) ? map : placeBuilding(map, sites[step]),
      );
    },
  },
  {
    name: 'findUnitsNear, within 6 tiles of each of 10,000 units',
    setup() {
      const { units } = crowdOn(world(1000), 10_000, 500);
      const { x, y } = units;
      const ours = (): number =>
        x.reduce((sum, _, i) => sum + findUnitsNear(units, { x: x[i], y: y[i] }, 6).length, 0);
      const run = (): number => {
        let sum = 0;
        for (let i = 0; i < x.length; i++) {
          for (let j = 0; j < x.length; j++)
            if ((x[i] - x[j]) ** 2 + (y[i] - y[j]) ** 2 <= 36) sum++;
        }
        return sum;
      };
      const check = () => void expectThat(ours() === run(), 'the same units are found');
      return { ours, rivals: [{ name: 'measuring every unit', run }], check };
    },
  },
] satisfies Job[];
