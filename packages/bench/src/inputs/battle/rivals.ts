import type { IsoMap, Units } from '@x/iso-map';
import KDBush from 'kdbush';
import type { Rival } from '../../harness/job';
import { createDetourCrowd, Detour, landMesh } from '../world/detour';
import { type Battlefield, DAMAGE, HEALTH, LUNGE, RADIUS, SECONDS, SIGHT, SPEED } from './field';

/** A rival's crowd, in the map's coordinates. */
export interface Crowd {
  readonly name: string;
  /** Puts an agent there, in place of any that had this number. */
  readonly place: (agent: number, x: number, y: number) => void;
  readonly steer: (agent: number, velocityX: number, velocityY: number) => void;
  /** Takes a step, and writes where the agents are. */
  readonly update: (x: Float64Array, y: Float64Array) => void;
}

export interface RivalBattle extends Rival {
  deaths: number;
}

/** Our battle from where it stands, with kdbush for targets, and agents steered straight. It has no routes and no fog. */
export function takeOver(
  { recruit, goalOf }: Battlefield,
  units: Units,
  crowd: Crowd,
): RivalBattle {
  const [x, y] = [units.x.slice(), units.y.slice()];
  const [health, range, army, home] = ['health', 'range', 'army', 'home'].map((it) =>
    units.numbers[it].slice(),
  );
  const armies = [0, 1].map((side) => [...army.keys()].filter((i) => army[i] === side));
  const found = new Int32Array(x.length);
  for (let i = 0; i < x.length; i++) crowd.place(i, x[i], y[i]);

  function findNearest(i: number, enemies: readonly number[], index: KDBush): number {
    let [nearest, least] = [-1, Infinity];
    for (let n = index.withinInto(x[i], y[i], SIGHT, found); n--; ) {
      const other = enemies[found[n]];
      const squared = (x[other] - x[i]) ** 2 + (y[other] - y[i]) ** 2;
      if (squared >= least) continue;
      nearest = other;
      least = squared;
    }
    return nearest;
  }

  function run(): void {
    crowd.update(x, y);
    const indices = armies.map((members) => {
      const index = new KDBush(members.length, 16);
      for (const i of members) index.add(x[i], y[i]);
      return index.finish();
    });
    for (let i = 0; i < x.length; i++) {
      const target = findNearest(i, armies[1 - army[i]], indices[1 - army[i]]);
      const goal = target < 0 ? goalOf(army[i], home[i]) : null;
      const dx = (goal?.x ?? x[target < 0 ? i : target]) - x[i];
      const dy = (goal?.y ?? y[target < 0 ? i : target]) - y[i];
      const distance = Math.sqrt(dx * dx + dy * dy);
      const scale = distance > range[i] ? SPEED / distance : 0;
      crowd.steer(i, dx * scale, dy * scale);
      if (target >= 0 && distance <= range[i] + LUNGE) health[target] -= DAMAGE;
    }
    for (let i = 0; i < x.length; i++) {
      if (health[i] > 0) continue;
      const next = recruit(army[i]);
      [health[i], range[i], home[i]] = [HEALTH, next.range, next.y];
      crowd.place(i, next.x, next.y);
      battle.deaths++;
    }
  }
  const battle = { name: `${crowd.name} and kdbush 4.1.0`, run, deaths: 0 };
  return battle;
}

const AGENT = {
  radius: RADIUS,
  height: 1,
  maxSpeed: SPEED,
  maxAcceleration: 20,
  collisionQueryRange: 2 * RADIUS,
  separationWeight: 1,
};

export async function recastCrowd(map: IsoMap, count: number, avoids: boolean): Promise<Crowd> {
  const crowd = await createDetourCrowd(map, count, RADIUS);
  const updateFlags = Detour.Separation | (avoids ? Detour.Avoidance : 0);
  const agents: ReturnType<typeof crowd.addAgent>[] = [];
  return {
    name: `recast-navigation 0.44.0 with ${avoids ? 'obstacle avoidance' : 'separation alone'}`,
    place(agent, x, y): void {
      const position = { x: x + 0.5, y: 0, z: y + 0.5 };
      if (agents[agent]) crowd.removeAgent(agents[agent]);
      agents[agent] = crowd.addAgent(position, { ...AGENT, updateFlags });
    },
    steer: (agent, x, z) => agents[agent].requestMoveVelocity({ x, y: 0, z }),
    update(x, y): void {
      crowd.update(SECONDS);
      for (let i = 0; i < count; i++) {
        const position = agents[i].position();
        x[i] = position.x - 0.5;
        y[i] = position.z - 0.5;
      }
    },
  };
}

export async function navcatCrowd(map: IsoMap): Promise<Crowd> {
  const { DEFAULT_QUERY_FILTER: queryFilter } = await import('navcat');
  const { crowd: crowds, generateTiledNavMesh } = await import('navcat/blocks');
  const { navMesh } = generateTiledNavMesh(landMesh(map), {
    ...{ cellSize: 1, cellHeight: 0.2, tileSizeVoxels: 64, tileSizeWorld: 64, borderSize: 3 },
    ...{ walkableRadiusVoxels: 0, walkableRadiusWorld: 0, walkableSlopeAngleDegrees: 45 },
    ...{
      walkableClimbVoxels: 2,
      walkableClimbWorld: 0.4,
      walkableHeightVoxels: 5,
      walkableHeightWorld: 1,
    },
    ...{ minRegionArea: 8, mergeRegionArea: 20, maxSimplificationError: 1.3, maxEdgeLength: 12 },
    ...{ maxVerticesPerPoly: 6, detailSampleDistance: 6, detailSampleMaxError: 1 },
  });
  const crowd = crowds.create(RADIUS);
  const ids: string[] = [];
  return {
    name: 'navcat 0.4.1 with separation alone',
    place(agent, x, y): void {
      if (ids[agent]) crowds.removeAgent(crowd, ids[agent]);
      const options = { ...AGENT, updateFlags: Detour.Separation, queryFilter };
      ids[agent] = crowds.addAgent(crowd, navMesh, [x + 0.5, 0, y + 0.5], options);
    },
    steer: (agent, x, z) => crowds.requestMoveVelocity(crowd, ids[agent], [x, 0, z]),
    update(x, y): void {
      crowds.update(crowd, navMesh, SECONDS);
      for (let i = 0; i < ids.length; i++) {
        const { position } = crowd.agents[ids[i]];
        x[i] = position[0] - 0.5;
        y[i] = position[2] - 0.5;
      }
    },
  };
}
