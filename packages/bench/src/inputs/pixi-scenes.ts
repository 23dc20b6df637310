import {
  createFog,
  type IsoMap,
  paintTerrain,
  panCamera,
  selectLine,
  Terrain,
  type Tile,
  updateFog,
} from '@x/iso-map';
import { FRAMES, type GameFrame, gameFrames, type Zoom } from './game-frames';

/** More frames than a software GPU draws in a job, so that none is drawn twice. */
const LENGTH = 4 * FRAMES;

/** A frame of a film, in which the map may change too. */
export interface Scene extends GameFrame {
  readonly map: IsoMap;
}

export type Film = (map: IsoMap, zoom: Zoom) => Scene[];

/** The frames of `gameFrames`, each with some changes, and with the camera still unless it is one. */
function film(
  map: IsoMap,
  zoom: Zoom,
  change: (scene: Scene, index: number) => Partial<Scene>,
): Scene[] {
  const loop = gameFrames(map, zoom);
  return Array.from({ length: LENGTH }, (_, i) => {
    const scene = { ...loop[i % FRAMES], camera: loop[0].camera, map };
    return { ...scene, ...change(scene, i) };
  });
}

/** Always onto ground that has not been seen, by 8 pixels across and 4 down a frame. */
export const dragging: Film = (map, zoom) =>
  film(map, zoom, ({ camera }, i) => ({ camera: panCamera(camera, { x: -8 * i, y: -4 * i }) }));

/** Out by 2% a frame. */
export const zooming: Film = (map, zoom) =>
  film(map, zoom, ({ camera }, i) => ({ camera: { ...camera, zoom: camera.zoom * 0.98 ** i } }));

export const still: Film = (map, zoom) => Array(LENGTH).fill({ ...gameFrames(map, zoom)[0], map });

/** The units walk outwards on an unexplored map, so that nearly every frame finds new ground. */
export const exploring: Film = (map, zoom) => {
  const castle = map.castle as Tile;
  let fog = createFog(map);
  return film(map, zoom, ({ markers }, i) => {
    const sources = markers.map((_, unit) => {
      const [distance, angle] = [2 + unit / 3 + 0.05 * i, 2.4 * unit];
      return {
        x: castle.x + distance * Math.cos(angle),
        y: castle.y + distance * Math.sin(angle),
        radius: 8,
      };
    });
    fog = updateFog(fog, sources);
    return { fog };
  });
};

/** Each frame lays nine tiles of road, and takes away the last frame's. */
export const paving: Film = (map, zoom) => {
  const { x, y } = map.castle as Tile;
  return film(map, zoom, (_, i) => {
    const line = selectLine(map, { x: x + 16, y: y + (i % 8) }, { x: x + 24, y: y + (i % 8) });
    return { map: paintTerrain(map, line, Terrain.Road) };
  });
};
