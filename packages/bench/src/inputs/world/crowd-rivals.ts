import { unitRoute } from '@x/iso-map';
import type { Rival } from '../../harness/job';
import { type Crowd, SECONDS, SPACING, SPEED } from './crowds';
import { createDetourCrowd, Detour } from './detour';

export interface CrowdRival extends Rival {
  /** The share of its units that are under way. */
  readonly movingShare: () => number;
}

/** Vehicles that follow our routes and keep apart. They know nothing of walls or costs. */
export async function yukaCrowd({ map, trips, units }: Crowd): Promise<CrowdRival> {
  const yuka = await import('yuka');
  const manager = new yuka.EntityManager();
  // Each query tests every cell and then the units of a few, so about √n cells are quickest.
  const cells = Math.round(1.3 * trips.length ** 0.25);
  const reach = 50 + Math.max(...trips.map(({ from }) => Math.abs(from.x - map.width / 2)));
  manager.spatialIndex = new yuka.CellSpacePartitioning(2 * reach, 1, 2 * reach, cells, 1, cells);
  const place = ({ x, y }: { x: number; y: number }) =>
    new yuka.Vector3(x - map.width / 2, 0, y - map.height / 2);
  const vehicles = trips.map(({ from }, id) => {
    const path = new yuka.Path();
    for (const turn of unitRoute(units, id)) path.add(place(turn));
    const vehicle = new yuka.Vehicle();
    vehicle.position.copy(place(from));
    vehicle.maxSpeed = SPEED;
    vehicle.updateOrientation = false;
    vehicle.updateNeighborhood = true;
    vehicle.neighborhoodRadius = SPACING;
    vehicle.steering.add(new yuka.FollowPathBehavior(path, 0.5));
    vehicle.steering.add(new yuka.SeparationBehavior());
    manager.add(vehicle);
    return vehicle;
  });
  return {
    name: 'yuka 0.7.8, path following and separation',
    run: () => manager.update(SECONDS),
    movingShare: () => vehicles.filter((it) => it.getSpeed() > 0).length / vehicles.length,
  };
}

/** Its obstacle avoidance, which costs far more than separation, is left off. */
export async function recastCrowd({ map, trips }: Crowd): Promise<CrowdRival> {
  const crowd = await createDetourCrowd(map, trips.length, SPACING / 2);
  const agents = trips.map(({ from, to }) => {
    const agent = crowd.addAgent(
      { x: from.x + 0.5, y: 0, z: from.y + 0.5 },
      {
        radius: SPACING / 2,
        maxSpeed: SPEED,
        collisionQueryRange: SPACING,
        separationWeight: 1,
        updateFlags: Detour.Separation,
      },
    );
    agent.requestMoveTarget({ x: to.x + 0.5, y: 0, z: to.y + 0.5 });
    return agent;
  });
  // The first update searches.
  crowd.update(SECONDS);
  const isMoving = ({ x, z }: { x: number; z: number }): boolean => x !== 0 || z !== 0;
  return {
    name: "recast-navigation 0.44.0's crowd",
    run: () => crowd.update(SECONDS),
    movingShare: () => agents.filter((it) => isMoving(it.velocity())).length / agents.length,
  };
}
