import type { IsoMap } from '@x/iso-map';
import type { Crowd } from 'recast-navigation';
import { expectThat } from '../../harness/job';

/** The bits of an agent's `updateFlags`. */
export enum Detour {
  Avoidance = 2,
  Separation = 4,
}

/** An empty crowd on a navigation mesh of the map's passable tiles. */
export async function createDetourCrowd(
  map: IsoMap,
  maxAgents: number,
  maxAgentRadius: number,
): Promise<Crowd> {
  const recast = await import('recast-navigation');
  const { generateTiledNavMesh } = await import('recast-navigation/generators');
  await recast.init();
  const { positions, indices } = landMesh(map);
  const built = generateTiledNavMesh(positions, indices, {
    cs: 1,
    ch: 0.2,
    walkableRadius: 0,
    tileSize: 64,
  });
  expectThat(built.success, 'the navigation mesh is built');
  return new recast.Crowd(built.navMesh, { maxAgents, maxAgentRadius });
}

/** Two triangles for each row's stretch of passable tiles. */
export function landMesh({ width, height, terrain, terrainTypes }: IsoMap): {
  positions: number[];
  indices: number[];
} {
  const positions: number[] = [];
  const indices: number[] = [];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const left = x;
      while (x < width && terrainTypes[terrain[y * width + x]].cost !== null) x++;
      if (x === left) continue;
      const first = positions.length / 3;
      positions.push(left, 0, y, left, 0, y + 1, x, 0, y + 1, x, 0, y);
      indices.push(first, first + 1, first + 2, first, first + 2, first + 3);
    }
  }
  return { positions, indices };
}
