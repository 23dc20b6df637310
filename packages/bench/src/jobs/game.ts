import {
  advanceGame,
  advanceUnits,
  createFog,
  createGame,
  createUnits,
  describeUnit,
  findSightSources,
  type Game,
  knownMap,
  paintTerrain,
  preparePathfinder,
  releaseScratch,
  sendUnits,
  Terrain,
  unitPoses,
  updateFog,
} from '@x/iso-map';
import { checksumGame } from '@x/iso-map/save';
import { type Contest, expectThat, type Job } from '../harness/job';
import { type Crowd, crowdOn, SPEED } from '../inputs/world/crowds';
import { world } from '../inputs/world/worlds';

const TICK = { seconds: 1 / 20 };
/** After this many ticks a crowd begins again, so that all of it is always walking. */
const TICKS = 200;

function standingGame({ map, trips }: Crowd): Game {
  return createGame({
    map,
    searchBudget: Infinity,
    units: trips.map(({ from: { x, y } }) => ({ x, y, speed: SPEED })),
  });
}

const ordersOf = ({ trips }: Crowd) => trips.map(({ to }, unit) => ({ unit, to }));

function walkingGame(crowd: Crowd): Game {
  const game = standingGame(crowd);
  return advanceGame({ ...game, units: sendUnits(game.units, ordersOf(crowd)) }, { seconds: 1 })
    .game;
}

/** Calls `tick` on what it last gave, and now and then on `start` again. */
function looping<State>(start: State, tick: (state: State, count: number) => State): () => State {
  let state = start;
  let count = 0;
  return () => {
    state = tick(count % TICKS ? state : start, count);
    count++;
    return state;
  };
}

function againstTheParts(crowd: Crowd): Contest {
  const start = walkingGame(crowd);
  const { map } = start;
  const pathfinder = preparePathfinder(crowd.pathfinder, { exact: false });
  const sent = sendUnits(
    createUnits(crowd.trips.map(({ from }) => ({ x: from.x, y: from.y, speed: SPEED }))),
    ordersOf(crowd),
  );
  const { units } = advanceUnits(sent, { map, pathfinder, seconds: 1, searchBudget: Infinity });
  const run = looping({ map, pathfinder, units, fog: createFog(map) }, (old) => {
    const next = advanceUnits(old.units, { map: old.map, pathfinder: old.pathfinder, ...TICK });
    return { ...next, fog: updateFog(old.fog, findSightSources(next.map, { units: next.units })) };
  });
  const ours = looping(start, (game) => advanceGame(game, TICK).game);
  const check = (): undefined => {
    const walking = ours().units.ids.filter(
      (id) => describeUnit(start.units, id)?.state === 'walking',
    );
    expectThat(walking.length > 0.99 * crowd.trips.length, 'the units are walking');
  };
  return { ours, rivals: [{ name: 'advanceUnits and updateFog, called by hand', run }], check };
}

const crowdOf = (count: number): Crowd => crowdOn(world(1000), count, 500);

export default [
  {
    name: 'createGame, 1,000 units',
    setup() {
      const crowd = crowdOf(1000);
      const ours = (): Game => {
        // Or else it would start from the last game's pathfinder.
        releaseScratch();
        return standingGame(crowd);
      };
      return { ours, check: () => void expectThat('player' in ours().fogs, 'there is a fog') };
    },
  },
  {
    name: 'advanceGame, a tick of 10,000 units at rest',
    setup() {
      const { game } = advanceGame(standingGame(crowdOf(10_000)), { seconds: 3 });
      const ours = (): Game => advanceGame(game, TICK).game;
      return { ours, check: () => void expectThat(ours().units === game.units, 'nobody moves') };
    },
  },
  { name: 'advanceGame, a tick of 10,000 walkers', setup: () => againstTheParts(crowdOf(10_000)) },
  {
    name: 'advanceGame and knownMap, 1,000 walkers, and a tile of road in every tick',
    setup() {
      const crowd = crowdOf(1000);
      const start = walkingGame(crowd);
      const tick = looping(start, (game, count) => {
        const map = paintTerrain(game.map, [crowd.trips[count % TICKS].from], Terrain.Road);
        return advanceGame({ ...game, map }, TICK).game;
      });
      const ours = () => knownMap(tick(), 'player');
      return {
        ours,
        check: () => void expectThat(ours().terrain.includes(Terrain.Road), 'a road is known'),
      };
    },
  },
  {
    name: 'unitPoses, 2,000 walkers',
    setup() {
      const game = walkingGame(crowdOf(2000));
      const ours = () => unitPoses(game, { seenBy: 'player' });
      const run = () => Array.from(game.units.ids, (id) => describeUnit(game.units, id));
      const check = () => void expectThat(ours().ids.length === 2000, 'all are seen');
      return { ours, rivals: [{ name: 'describeUnit for each', run }], check };
    },
  },
  {
    name: 'checksumGame, 1,000 walkers',
    setup() {
      const game = walkingGame(crowdOf(1000));
      const ours = (): number => checksumGame(game);
      const check = () =>
        void expectThat(ours() !== checksumGame(advanceGame(game, TICK).game), 'a tick changes it');
      return { ours, check };
    },
  },
] satisfies Job[];
