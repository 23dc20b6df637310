import {
  type Camera,
  changedGround,
  defaultProjection,
  type Fog,
  heightAt,
  type IsoMap,
  type Projection,
  type TileRect,
  tileToScreen,
} from '@x/iso-map';
import { clipRect, findInRect, growRect, isSameRect } from '@x/iso-map/internal';
import { UniformGroup, type WebGLRenderer } from 'pixi.js';
import type { Gallery } from '../art/gallery';
import { type Box, EVERYWHERE, growBox, meets } from '../gpu/box';
import type { Shared } from '../gpu/part';
import { createGround, doesWaterMove } from '../ground/ground';
import { readLooks } from '../ground/looks';
import { createMaterials } from '../ground/materials';
import { createMountains } from '../ground/mountains';
import { layUnder } from '../ground/underlay';
import type { FullScene } from '../scene';
import type { Settings } from '../settings';
import { createScenery } from '../sprites/scenery';
import { findBridges } from '../works/bridges';
import { FENCE_HEIGHT } from '../works/timber';
import { createWorks } from '../works/works';
import { type Damage, editDamage, fogDamage } from './damage';
import { type Reach, reachOf } from './reach';

/** What is on a page. */
export interface Content {
  /** The tiles whose fog lies on it, or `null` if it is all sky. */
  readonly tiles: TileRect | null;
  readonly mayHaveSky: boolean;
  readonly hasMovingWater: boolean;
}

/** All that stands still, and so is painted on pages: the ground, its scenery, bridges and fences. */
export interface Landscape {
  /** What the shaders that show its pages take. */
  readonly resources: object;
  readonly catchUp: (renderer: WebGLRenderer, scene: FullScene) => Changes;
  /** Paints what a camera sees, which is `box`, on the bound target. The view must be aimed. */
  readonly paint: (renderer: WebGLRenderer, camera: Camera, box: Box) => Content;
  readonly destroy: () => void;
}

/** What differs from the last frame, in screen pixels. */
export interface Changes {
  readonly isEdited: boolean;
  /** Whether the pages must all change in one frame, as those of an animation must. */
  readonly isUrgent?: boolean;
  /** Their old picture may show meanwhile. */
  readonly outdated: readonly Box[];
  /** Theirs may not. */
  readonly wrong: readonly Box[];
}

/** The fog is blurred, and read a little to one side, so a tile's shows this far away. */
const FOG_REACH = 2;

export function createLandscape(
  first: IsoMap,
  settings: Settings,
  gallery: Gallery,
  common: Shared,
): Landscape {
  const looks = readLooks(first.terrainTypes, settings.textures, settings.theme);
  const water = looks.flatMap(({ material }, terrain) => (material === 'waves' ? [terrain] : []));
  const materials = createMaterials(looks, settings.tilesPerTexture);
  const facts = new UniformGroup({ uRiseRange: { type: 'f32', value: 0 } });
  const onPage = { ...common, facts };
  const shared = { ...onPage, ...materials.resources };
  const ground = createGround(first, looks, water, settings, shared);
  const mountains = createMountains(first, looks, gallery, onPage);
  const scenery = createScenery(looks.map(gallery.scenery), gallery.obstacles(), onPage);
  const bridges = findBridges(looks);
  const works = createWorks(bridges, onPage);
  let underlay = layUnder(first, bridges);
  let { map } = underlay;
  let fog: Fog | undefined;
  let reach = reachAt(defaultProjection);

  function reachAt(projection: Projection): Reach {
    const { left, top, right, bottom } = scenery.extent(projection);
    const fence = (FENCE_HEIGHT * projection.tileWidth) / 2;
    return reachOf(map, projection, { left, top: Math.min(top, -fence), right, bottom });
  }

  /** Takes up a map, and tells which tiles now look different. */
  function changeMap(source: IsoMap): Damage[] {
    const last = underlay;
    if (source === last.source) return [];
    const edited = changedGround(last.source, source);
    underlay = layUnder(source, bridges, last, edited);
    ({ map } = underlay);
    const relaid = changedGround(last.map, map);
    for (const part of [ground, mountains, scenery]) part.invalidate(relaid);
    works.invalidate([...edited, ...relaid]);
    const damage = editDamage(last.map, map, relaid, water);
    const rects = damage.rects.map(
      (it) => mountains.spread(map, it) ?? mountains.spread(last.map, it) ?? it,
    );
    // A bridge is in the map, and not in its underlay.
    const hasBridges = last.spanned.size + underlay.spanned.size > 0;
    return [
      { ...damage, rects },
      ...(hasBridges ? [editDamage(last.source, source, edited, water)] : []),
    ];
  }

  function showsWater(tiles: TileRect, box: Box, { projection }: Camera): boolean {
    // A tile's water shows up to a tile and a half from its middle, either way.
    const around = growBox(box, 1.5 * Math.max(projection.tileWidth, projection.tileHeight));
    const isWaterInBox = (index: number): boolean => {
      if (!water.includes(map.terrain[index])) return false;
      const tile = { x: index % map.width, y: Math.floor(index / map.width) };
      const { x, y } = tileToScreen(tile, projection);
      const top = y - heightAt(map, tile) * projection.lift;
      return meets(around, { left: x, top, right: x, bottom: top });
    };
    return findInRect(map, tiles, isWaterInBox) !== null;
  }

  return {
    resources: shared,
    catchUp(renderer, scene) {
      const edits = changeMap(scene.map);
      const damages = [...edits, fogDamage(map, fog, scene.fog)];
      const before = reach;
      ({ fog } = scene);
      reach = reachAt(scene.camera.projection);
      facts.uniforms.uRiseRange = reach.riseRange;
      // A peak that has been lowered must go from where it was.
      const { boxOf } = before.ceiling > reach.ceiling ? before : reach;
      const boxesOf = (isSevere: boolean): Box[] =>
        damages.flatMap((damage) => (damage.isSevere === isSevere ? damage.rects.map(boxOf) : []));
      const hasNewArt = [materials.paint(renderer), scenery.wasUpdated()].includes(true);
      return {
        isEdited: edits.some(({ rects }) => rects.length > 0),
        outdated: hasNewArt ? [EVERYWHERE] : boxesOf(false),
        wrong: before.basis === reach.basis ? boxesOf(true) : [EVERYWHERE],
      };
    },
    paint(renderer, camera, box) {
      const around = growRect(reach.tilesIn(box), FOG_REACH);
      const tiles = clipRect(map, around);
      if (!tiles) return { tiles, mayHaveSky: true, hasMovingWater: false };
      for (const part of [ground, mountains]) part.draw(renderer, map, camera);
      works.drawDecks(renderer, underlay, camera);
      scenery.draw(renderer, map, camera);
      works.drawBeams(renderer, underlay, camera);
      const hasMovingWater = doesWaterMove(camera) && showsWater(tiles, box, camera);
      return { tiles, mayHaveSky: !isSameRect(tiles, around), hasMovingWater };
    },
    destroy() {
      for (const owned of [ground, mountains, scenery, works, materials]) owned.destroy();
    },
  };
}
