import {
  brightnessAt,
  type ChunkMesh,
  chunksInView,
  createChunkMesh,
  type Point,
  pickTile,
  type Tile,
  tileToScreen,
  viewportToScreen,
} from '@x/iso-map';
import { MAX_ZOOM } from '@x/iso-map/internal';
import type { MapScene } from '../options';
import { nearestTile } from '../sprites/places';

/**
 * The explored tile that is drawn at a point. From afar the mesh is coarser than the surface that
 * `pickTile` follows, so there this follows the mesh. `density` is the pixels along the viewport's.
 */
export function pickGround(
  { map, camera, fog }: MapScene,
  point: Point,
  density: number,
): Tile | null {
  const onSurface = pickTile(map, camera, point, { fog });
  const { projection } = camera;
  const target = viewportToScreen(camera, {
    x: Math.floor(point.x) + 0.5,
    y: Math.floor(point.y) + 0.5,
  });
  const zoom = Math.min(camera.zoom * density, MAX_ZOOM);
  const chunks = chunksInView(
    map,
    { ...target, zoom, projection, width: 1, height: 1 },
    { cells: 2 },
  );
  if (chunks.every(({ step }) => step === 1)) return onSurface;

  const offsetOf = (x: number, y: number, height: number): Point => {
    const level = tileToScreen({ x, y }, projection);
    return { x: level.x - target.x, y: level.y - height * projection.lift - target.y };
  };
  const nearestFirst = chunks
    .flatMap((chunk) => placesAtOrigin(createChunkMesh(map, chunk), offsetOf))
    .sort((a, b) => b.x + b.y - a.x - a.y)
    .map((place) => nearestTile(map, place));
  return nearestFirst.find((tile) => !fog || brightnessAt(fog, tile) > 0) ?? null;
}

/** The places on a mesh that `project` takes to (0, 0), by barycentric weights. */
function placesAtOrigin(
  { positions, indices }: ChunkMesh,
  project: (x: number, y: number, height: number) => Point,
): Tile[] {
  const places: Tile[] = [];
  for (let first = 0; first < indices.length; first += 3) {
    const corners = Array.from(indices.subarray(first, first + 3), (i) =>
      positions.subarray(3 * i, 3 * i + 3),
    );
    const [a, b, c] = corners.map(([x, y, height]) => project(x, y, height));
    const areas = [cross(b, c), cross(c, a), cross(a, b)];
    const weights = areas.map((area) => area / (areas[0] + areas[1] + areas[2]));
    if (!weights.every((weight) => weight >= 0)) continue;
    const mean = (axis: number): number =>
      weights.reduce((sum, weight, i) => sum + weight * corners[i][axis], 0);
    places.push({ x: mean(0), y: mean(1) });
  }
  return places;
}

const cross = (a: Point, b: Point): number => a.x * b.y - a.y * b.x;
