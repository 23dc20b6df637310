import {
  type Camera,
  type Chunk,
  chunksInView,
  createChunkMesh,
  groundTexture,
  type IsoMap,
} from '@x/iso-map';
import { Color, Geometry, Shader, State, UniformGroup } from 'pixi.js';
import { chunkCells, createChunkCache } from '../gpu/chunk-cache';
import type { ChunkedPart, Shared } from '../gpu/part';
import { createTileTexture } from '../gpu/tile-texture';
import { createProgram } from '../gpu/view';
import type { Settings } from '../settings';
import { markCliffs } from './cliffs';
import { GROUND_FRAGMENT, GROUND_VERTEX } from './ground-shader';
import { createLookTable, type Look } from './looks';

/** On tiles of under 16 pixels, waves and surf would move by less than a pixel a second. */
export function doesWaterMove({ projection, zoom }: Camera): boolean {
  return projection.tileWidth * zoom >= 16;
}

/** Paints the ground on a page. `shared` has the materials and the facts' uniforms too. */
export function createGround(
  map: IsoMap,
  looks: readonly Look[],
  water: readonly number[],
  { theme, maxClimb }: Settings,
  shared: Shared,
): ChunkedPart {
  const tiles = createTileTexture(map, 'rgba8unorm');
  const lookTable = createLookTable(looks);
  const meshes = createChunkCache<Geometry>((geometry) => geometry.destroy(true));
  const state = Object.assign(new State(), { blend: false, depthTest: true });
  const ground = new UniformGroup({
    uShading: { type: 'f32', value: theme.shading },
    uStone: { type: 'vec3<f32>', value: new Color(theme.terrain.Mountains.color).toRgbArray() },
    uWaterMoves: { type: 'f32', value: 0 },
  });
  const shader = new Shader({
    glProgram: createProgram('iso-map-ground', GROUND_VERTEX, GROUND_FRAGMENT),
    resources: { ...shared, ground, uTiles: tiles.source, uLooks: lookTable },
  });
  return {
    invalidate(rects) {
      tiles.invalidate(rects);
      meshes.invalidate(rects);
    },
    draw(renderer, map, camera) {
      tiles.upload(renderer, (rect) => groundTexture(map, { rect, water }));
      ground.uniforms.uWaterMoves = +doesWaterMove(camera);
      const chunks = chunksInView(map, camera, { cells: chunkCells(camera) });
      const inView = meshes.get(chunks, (chunk) => createGeometry(map, chunk, maxClimb));
      for (const [i, geometry] of inView.entries()) {
        renderer.encoder.draw({ geometry, shader, state, skipSync: i > 0 });
      }
    },
    destroy() {
      for (const owned of [meshes, shader, tiles.source, lookTable]) owned.destroy();
    },
  };
}

function createGeometry(map: IsoMap, chunk: Chunk, maxClimb: number): Geometry {
  const { positions, indices } = createChunkMesh(map, chunk);
  return new Geometry({
    attributes: {
      aPosition: { buffer: positions, format: 'float32x3' },
      aCliff: { buffer: markCliffs(map, chunk, positions, maxClimb), format: 'float32' },
    },
    indexBuffer: indices,
  });
}
