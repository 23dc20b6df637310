import type { Building, TileRect } from '@x/iso-map';
import { growRect, overlaps, uniteRects } from '@x/iso-map/internal';
import type { Gallery } from '../art/gallery';
import type { BuildingSite } from '../options';
import type { FullScene } from '../scene';
import { isInView, viewportEdges } from '../sprites/figure';
import { brightestOf } from '../sprites/places';
import type { Thing } from '../sprites/things';
import { openingOf, standBuilding, type Visitor } from './buildings';
import { findJoins, type Joins, roleOf } from './joins';
import { LEAST_TILE_PIXELS, standLandmarks } from './landmarks';
import type { Stage } from './stand';

const SITE_ALPHA = 0.65;
const REFUSED_TINT = 0xff6a5c;
const VISIBLE = 255;

/** What is stood up once for a map, and not in every frame. */
interface Built {
  readonly stage: Stage;
  readonly joins: Joins;
  readonly fixed: readonly Thing[];
  /** Each with its parts as they are while nobody is near. */
  readonly gates: readonly (readonly [Building, readonly Thing[]])[];
}

/** Lists the map's own things that are in view and not lost in the fog, and the building site. */
export function createStructureLister(
  gallery: Gallery,
  exploredBrightness: number,
): (scene: FullScene, visitors: readonly Visitor[]) => Thing[] {
  let built: Built | undefined;
  let landmarks: { stage: Stage; key: string; things: Thing[] } | undefined;
  return ({ map, camera, fog, sites, castles }, visitors) => {
    const { tileWidth } = camera.projection;
    if (built?.stage.map !== map || built.stage.tileWidth !== tileWidth)
      built = build({ map, gallery, tileWidth });
    const { stage, joins, fixed, gates } = built;
    const key = `${Math.min(camera.zoom, LEAST_TILE_PIXELS.chest / tileWidth)} ${castles}`;
    if (landmarks?.stage !== stage || landmarks.key !== key) {
      landmarks = { stage, key, things: standLandmarks(stage, camera.zoom, castles) };
    }

    const view = viewportEdges(camera);
    const things: Thing[] = [];
    function add(thing: Thing): void {
      if (!isInView(thing.figure, view)) return;
      // What stays in one place is remembered where the fog has come back.
      const brightness = fog ? brightestOf(fog, thing.base) : VISIBLE;
      if (brightness === VISIBLE) things.push(thing);
      else if (brightness > 0) {
        things.push({ ...thing, figure: { ...thing.figure, light: exploredBrightness / VISIBLE } });
      }
    }
    landmarks.things.forEach(add);
    fixed.forEach(add);
    for (const [gate, atRest] of gates) {
      if (!atRest.some(({ figure }) => isInView(figure, view))) continue;
      // A gate that moved out of sight would give a visitor away.
      const isSeen = !fog || brightestOf(fog, gate) === VISIBLE;
      (isSeen ? standBuilding(stage, gate, joins, openingOf(gate, visitors)) : atRest).forEach(add);
    }
    return things.concat(standSites(stage, sites));
  };
}

function build(stage: Stage): Built {
  const { buildings } = stage.map;
  const joins = findJoins(stage.map, buildings);
  const atRest = (it: Building): Thing[] => standBuilding(stage, it, joins, openingOf(it, []));
  const isGate = (it: Building): boolean => roleOf(it) === 'gate';
  return {
    stage,
    joins,
    fixed: buildings.filter((it) => !isGate(it)).flatMap(atRest),
    gates: buildings.filter(isGate).map((it) => [it, atRest(it)]),
  };
}

function standSites(stage: Stage, sites: readonly BuildingSite[]): Thing[] {
  if (sites.length === 0) return [];
  const pieces = sites.map((it) => it.building);
  const near = growRect(pieces.reduce<TileRect>(uniteRects, pieces[0]), 2);
  const neighbours = stage.map.buildings.filter((it) => overlaps(it, near));
  const joins = findJoins(stage.map, [...pieces, ...neighbours]);
  return sites.flatMap(({ building, isAllowed }) => {
    const ghostly = { alpha: SITE_ALPHA, tint: isAllowed ? 0xffffff : REFUSED_TINT };
    const parts = standBuilding(stage, building, joins, 0);
    return parts.map(
      (it): Thing => ({ ...it, kind: 'site', figure: { ...it.figure, ...ghostly } }),
    );
  });
}
