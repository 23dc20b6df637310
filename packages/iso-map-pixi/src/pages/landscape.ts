import { type Camera, changedGround, type Fog, type IsoMap, type TileRect } from '@x/iso-map';
import { clipRect, findInRect, growRect, isSameRect } from '@x/iso-map/internal';
import { type Matrix, UniformGroup, type WebGLRenderer } from 'pixi.js';
import type { Gallery } from '../art/gallery';
import { type Box, EVERYWHERE } from '../gpu/box';
import type { Shared } from '../gpu/part';
import type { View } from '../gpu/view';
import { createGround, doesWaterMove } from '../ground/ground';
import { readLooks } from '../ground/looks';
import { createMaterials } from '../ground/materials';
import type { FullScene } from '../scene';
import type { Settings } from '../settings';
import { createScenery } from '../sprites/scenery';
import { type Damage, editDamage, fogDamage } from './damage';
import { type Reach, reachOf } from './reach';

/** What is on a page. */
export interface Content {
  /** The tiles whose fog lies on it, or `null` if it is all sky. */
  readonly tiles: TileRect | null;
  readonly mayHaveSky: boolean;
  readonly hasMovingWater: boolean;
}

/** All that stands still, and so is painted on pages: the ground and its scenery. */
export interface Landscape {
  /** What the shaders that show its pages take. */
  readonly resources: object;
  readonly catchUp: (renderer: WebGLRenderer, scene: FullScene) => Changes;
  /** Paints what a camera sees, which is `box`, on the bound target. */
  readonly paint: (renderer: WebGLRenderer, camera: Camera, box: Box, toClip: Matrix) => Content;
  readonly destroy: () => void;
}

/** What differs from the last frame, in screen pixels. */
export interface Changes {
  readonly isEdited: boolean;
  /** Their old picture may show meanwhile. */
  readonly outdated: readonly Box[];
  /** Theirs may not. */
  readonly wrong: readonly Box[];
}

const WHITE = [1, 1, 1, 1];
/** The fog is blurred, and read a little to one side, so a tile's shows this far away. */
const FOG_REACH = 2;

export function createLandscape(
  first: IsoMap,
  settings: Settings,
  gallery: Gallery,
  view: View,
  common: Shared,
): Landscape {
  const looks = readLooks(first.terrainTypes, settings.textures, settings.theme);
  const water = looks.flatMap(({ material }, terrain) => (material === 'waves' ? [terrain] : []));
  const materials = createMaterials(looks, settings.tilesPerTexture);
  const facts = new UniformGroup({ uRiseRange: { type: 'f32', value: 0 } });
  const onPage = { ...common, facts };
  const shared = { ...onPage, ...materials.resources };
  const ground = createGround(first, looks, water, settings.theme, shared);
  const scenery = createScenery(looks.map(gallery.scenery), onPage);
  let map = first;
  let fog: Fog | undefined;
  let reach: Reach;
  /** What every page depends on. */
  let basis = '';

  return {
    resources: shared,
    catchUp(renderer, scene) {
      const { projection } = scene.camera;
      const edited = scene.map === map ? [] : changedGround(map, scene.map);
      for (const part of [ground, scenery]) part.invalidate(edited);
      const damages = [editDamage(map, scene.map, edited, water), fogDamage(map, fog, scene.fog)];
      // Ground that has been lowered must go from where it was, too.
      const reaches = [map, scene.map].map((it) =>
        reachOf(it, projection, scenery.extent(projection)),
      );
      ({ map, fog } = scene);
      reach = reaches[1];
      facts.uniforms.uRiseRange = reach.riseRange;
      const before = basis;
      basis = `${projection.tileWidth} ${projection.tileHeight} ${projection.lift} ${reach.riseRange} ${reach.floor}`;
      const boxesOf = (kept: Damage[]): Box[] =>
        kept.flatMap(({ rects }) =>
          rects.map((rect) =>
            (reaches[0].ceiling > reach.ceiling ? reaches[0] : reach).boxOf(rect),
          ),
        );
      const hasNewArt = [materials.paint(renderer), scenery.wasUpdated()].includes(true);
      return {
        isEdited: edited.length > 0,
        outdated: hasNewArt ? [EVERYWHERE] : boxesOf(damages.filter((it) => !it.isSevere)),
        wrong: basis === before ? boxesOf(damages.filter((it) => it.isSevere)) : [EVERYWHERE],
      };
    },
    paint(renderer, camera, box, toClip) {
      const around = growRect(reach.tilesIn(box), FOG_REACH);
      const tiles = clipRect(map, around);
      if (!tiles) return { tiles, mayHaveSky: true, hasMovingWater: false };
      view.aim(camera, { toClip, color: WHITE });
      for (const part of [ground, scenery]) part.draw(renderer, map, camera);
      const isWater = (index: number): boolean => water.includes(map.terrain[index]);
      const hasMovingWater = doesWaterMove(camera) && findInRect(map, tiles, isWater) !== null;
      return { tiles, mayHaveSky: !isSameRect(tiles, around), hasMovingWater };
    },
    destroy() {
      for (const owned of [ground, scenery, materials]) owned.destroy();
    },
  };
}
