import { groundHeight, type IsoMap, type Tile, type TileRect } from '@x/iso-map';
import { CASTLE_SIDE, castlesOf, KEEP_SIDE, middleOf, squareAround } from '@x/iso-map/internal';
import type { Gallery } from '../art/gallery';
import type { Picture } from '../options';
import type { FullScene } from '../scene';
import { type Figure, isInView, type Pose, standFigure, viewportEdges } from '../sprites/figure';
import { brightestOf, onMap } from '../sprites/places';
import type { Thing } from '../sprites/things';

/** Chests, castles and strongholds stop shrinking at these widths of a tile, to stay easy to find. */
const LEAST_TILE_PIXELS = { chest: 10, landmark: 6 };
const SITE_ALPHA = 0.65;
const VISIBLE = 255;

/** Lists the map's own things that are in view and not lost in the fog, and the building site. */
export function createStructureLister(
  gallery: Gallery,
  exploredBrightness: number,
): (scene: FullScene) => Thing[] {
  // They are stood up once, and not in every frame.
  let stood: { map: IsoMap; key: string; things: Thing[] } | undefined;
  return (scene) => {
    const { map, camera, fog, site, castles } = scene;
    const { tileWidth } = camera.projection;
    const key = `${tileWidth} ${Math.min(camera.zoom, LEAST_TILE_PIXELS.chest / tileWidth)} ${castles}`;
    if (stood?.map !== map || stood.key !== key)
      stood = { map, key, things: standMapThings(scene, gallery) };
    const view = viewportEdges(camera);
    const things: Thing[] = [];
    for (const thing of stood.things) {
      if (!isInView(thing.figure, view)) continue;
      // What stays in one place is remembered where the fog has come back.
      const brightness = fog ? brightestOf(fog, thing.base) : VISIBLE;
      if (brightness === VISIBLE) things.push(thing);
      else if (brightness > 0) {
        things.push({ ...thing, figure: { ...thing.figure, light: exploredBrightness / VISIBLE } });
      }
    }
    if (site) {
      const { building } = site;
      const figure = standOn(map, building, gallery.building(building), tileWidth, {
        alpha: SITE_ALPHA,
      });
      things.push({ kind: 'site', thing: building, base: building, figure });
    }
    return things;
  };
}

function standMapThings({ map, camera, castles }: FullScene, gallery: Gallery): Thing[] {
  const {
    zoom,
    projection: { tileWidth },
  } = camera;
  const enlarged = (least: number): Pose => ({ scale: Math.max(least / (tileWidth * zoom), 1) });
  function landmark(
    kind: 'castle' | 'stronghold',
    thing: Tile,
    side: number,
    owner?: string,
  ): Thing {
    const base = squareAround(thing, side);
    const pose = enlarged(LEAST_TILE_PIXELS.landmark);
    return {
      kind,
      thing,
      base,
      figure: standOn(map, base, gallery.landmark(kind, side, owner), tileWidth, pose),
    };
  }
  return [
    ...castlesOf(map).map((castle, i) => landmark('castle', castle, CASTLE_SIDE, castles[i])),
    ...map.strongholds.map((it) =>
      landmark('stronghold', it, Math.min(it.size, KEEP_SIDE), it.side),
    ),
    ...map.chests.map((thing): Thing => {
      const base = { x: thing.x, y: thing.y };
      const pose = enlarged(LEAST_TILE_PIXELS.chest);
      const figure = standFigure(
        gallery.chest(),
        base,
        groundHeight(map, base),
        1,
        tileWidth,
        pose,
      );
      return { kind: 'chest', thing, base, figure };
    }),
    ...map.buildings.map((thing): Thing => {
      const figure = standOn(map, thing, gallery.building(thing), tileWidth, {});
      return { kind: 'building', thing, base: thing, figure };
    }),
  ];
}

/** At the footprint's near corner, and at the height of its middle. */
function standOn(
  map: IsoMap,
  footprint: TileRect,
  picture: Picture,
  tileWidth: number,
  pose: Pose,
): Figure {
  const { x, y, width, height } = footprint;
  const corner = { x: x + width - 0.5, y: y + height - 0.5 };
  const elevation = groundHeight(map, onMap(map, middleOf(footprint)));
  return standFigure(picture, corner, elevation, 1, tileWidth, { ...pose, footprint });
}
