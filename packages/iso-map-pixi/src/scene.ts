import {
  checkBoolean,
  checkInteger,
  checkNumber,
  checkString,
  readOptions,
  refuseArgument,
} from '@x/core/internal';
import type { Route } from '@x/iso-map';
import { type IsoMap, screenToViewport, type Tile, type TileRect } from '@x/iso-map';
import { DEFAULT_SIDE, expectRect } from '@x/iso-map/internal';
import type { BuildingSite, GroundMarker, MapScene, MapSprite } from './options';
import { checkPicture } from './settings';

const DEFAULTS = {
  map: undefined,
  camera: undefined,
  fog: undefined,
  sprites: [],
  routes: [],
  markers: [],
  selection: null,
  site: null,
  castles: [DEFAULT_SIDE],
  seconds: 0,
};

/** A scene with every field but the fog filled in. */
export interface FullScene extends Required<Omit<MapScene, 'fog' | 'site'>>, Pick<MapScene, 'fog'> {
  readonly sites: readonly BuildingSite[];
}

/** Checks all of a scene at once, so that a mistake throws from `update` and not from the renderer. */
export function readScene(given: MapScene): FullScene {
  const { site, ...scene } = readOptions(given, DEFAULTS, 'scene');
  const { map, camera, fog, sprites, routes, markers, selection, seconds } = scene;
  if (!map?.terrainTypes) refuseArgument('map', 'a map', map);
  screenToViewport(camera, { x: 0, y: 0 });
  if (fog !== undefined) {
    if (!fog?.exploredChunks) refuseArgument('fog', 'a fog', fog);
    if (fog.width !== map.width || fog.height !== map.height) {
      throw new RangeError(
        `fog must be ${map.width} × ${map.height} like the map, but is ${fog.width} × ${fog.height}`,
      );
    }
  }
  checkEach(map, sprites, 'sprites', checkSprite);
  checkEach(map, routes, 'routes', checkRoute);
  checkEach(map, markers, 'markers', checkMarker);
  if (Array.isArray(selection)) checkEach(map, selection, 'selection', checkPlace);
  else if (selection !== null) expectRect('selection', selection as TileRect);
  if (Array.isArray(site)) checkEach(map, site, 'site', checkSite);
  else if (site !== null) checkSite(map, site as BuildingSite, 'site');
  checkEach(map, scene.castles, 'castles', (_, side, name) => checkString(name, side));
  checkNumber('seconds', seconds);
  return { ...scene, sites: [site ?? []].flat() };
}

/** Only an item that has failed once pays for building its name. */
function checkEach<Item>(
  map: IsoMap,
  items: readonly Item[],
  name: string,
  check: (map: IsoMap, item: Item, name: string) => void,
): void {
  if (!Array.isArray(items)) refuseArgument(name, 'an array', items);
  for (let i = 0; i < items.length; i++) {
    try {
      check(map, items[i], '');
    } catch {
      check(map, items[i], `${name}[${i}]`);
    }
  }
}

function checkPlace({ width, height }: IsoMap, place: Tile, name: string): void {
  checkNumber(`${name}.x`, place?.x, -0.5, width - 0.5);
  checkNumber(`${name}.y`, place.y, -0.5, height - 0.5);
}

function checkRoute(map: IsoMap, route: Route, name: string): void {
  checkEach(map, route?.tiles, `${name}.tiles`, checkPlace);
  if (route.color !== undefined) checkString(`${name}.color`, route.color);
}

function checkMarker(map: IsoMap, marker: GroundMarker, name: string): void {
  checkPlace(map, marker, name);
  if (marker.radius !== undefined) checkNumber(`${name}.radius`, marker.radius, 0);
  if (marker.color !== undefined) checkString(`${name}.color`, marker.color);
}

function checkSite(_: IsoMap, site: BuildingSite, name: string): void {
  const { building, isAllowed } = readOptions(
    site,
    { building: undefined, isAllowed: undefined },
    name,
  );
  expectRect(`${name}.building`, building);
  checkString(`${name}.building.kind`, building.kind);
  checkBoolean(`${name}.isAllowed`, isAllowed);
}

function checkSprite(map: IsoMap, sprite: MapSprite, name: string): void {
  checkPlace(map, sprite, name);
  checkPicture(sprite, name);
  if (sprite.flip !== undefined) checkBoolean(`${name}.flip`, sprite.flip);
  if (sprite.tint !== undefined) checkInteger(`${name}.tint`, sprite.tint, 0, 0xffffff);
  if (sprite.alpha !== undefined) checkNumber(`${name}.alpha`, sprite.alpha, 0, 1);
}
