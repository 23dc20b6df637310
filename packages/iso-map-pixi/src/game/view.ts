import { checkInteger, checkObject, readOptions, refuseArgument } from '@x/core/internal';
import {
  type Camera,
  type Game,
  type IsoMap,
  type Point,
  pickTile,
  type Tile,
  unitStates,
} from '@x/iso-map';
import { engagedIn, expectGame, findSlot } from '@x/iso-map/internal';
import type { Container } from 'pixi.js';
import { createLayer, type Troupe } from '../layer';
import type { MapSprite } from '../options';
import type { FullScene } from '../scene';
import { readEach, readSettings } from '../settings';
import { nearestTile } from '../sprites/places';
import { readUnitArt } from '../units/art';
import { type Crowd, gatherCrowd } from '../units/crowd';
import { createRollCall } from '../units/fallen';
import { writeInstances } from '../units/instances';
import type { Clip } from '../units/look';
import { createUnitPainter } from '../units/painter';
import { findUnitAt, findUnitsIn } from '../units/pick';
import { createWardrobe } from '../units/wardrobe';
import { buildingBars, readBar, unitShares } from './bars';
import { checkCallbacks } from './callbacks';
import { knowledgeOf } from './knowledge';
import {
  type GameScene,
  type GameViewOptions,
  type PickedInGame,
  SCENE_DEFAULTS,
  VIEW_DEFAULTS,
} from './options';
import { leadersRoute } from './routes';
import { createVisitorFinder } from './visitors';

/** A PixiJS container that draws a game. Its own coordinates are the camera's viewport. */
export type GameView<Sprite extends MapSprite = MapSprite> = Container & {
  /** Sets what the next frames show. Nothing shows before the first call. */
  update(scene: GameScene<Sprite>): void;
  /** What is drawn at a point of the viewport, or `null` off the map and in the unexplored. */
  pick(point: Point): PickedInGame<Sprite> | null;
  /** The tile at a point, whatever stands there and even if it is unexplored; `null` off the map. */
  tileAt(point: Point): Tile | null;
  /** The ids of the units that are drawn in the box between two points, ascending. */
  unitsIn(from: Point, to: Point): number[];
  /** As for a map layer: whether the scene has been drawn in full detail. */
  isSharp(): boolean;
};

const RINGS = { selected: 0xff, hovered: 0x80 };

/**
 * A container that draws a game as one side knows it: the land, the fog, the buildings, and the
 * units that it sees, gliding between ticks. `destroy` frees all but the game's own textures.
 *
 * @example
 * ```ts
 * import { createGame } from '@x/iso-map';
 * import { createGameView } from '@x/iso-map-pixi';
 * import { Application } from 'pixi.js';
 *
 * const app = new Application();
 * await app.init({ width: camera.width, height: camera.height });
 * const game = createGame({ map, units: [{ x: 505, y: 500, speed: 2, kind: 'archer' }] });
 * app.stage.addChild(createGameView({ game })).update({ game, camera });
 * ```
 */
export function createGameView<Sprite extends MapSprite = MapSprite>(
  options: GameViewOptions,
): GameView<Sprite> {
  checkObject('options', options);
  readOptions(options, VIEW_DEFAULTS);
  const { game: first, units = {}, animate, bar, ...ofTheLayer } = options;
  expectGame(first);
  checkCallbacks({ animate });
  const read = readSettings({ ...ofTheLayer, map: first.map });
  const maxClimb = options.maxClimb ?? first.rules.moves.walker?.maxClimb ?? read.maxClimb;
  const settings = { ...read, maxClimb };
  const barNames = readBar(bar, first);
  const wardrobe = createWardrobe(readEach(units, 'units', readUnitArt), settings.colorOf);
  let asked: { game: Game; side: string | undefined; rings: Uint8Array };
  let shown: { map: IsoMap; camera: Camera; crowd: Crowd } | undefined;
  let floats: Float32Array = new Float32Array(0);
  const findVisitors = createVisitorFinder();
  const callRoll = createRollCall();

  function gatherUnits({ map, camera, seconds }: FullScene): Troupe {
    const { game, side, rings } = asked;
    const crowd = gatherCrowd(
      { game, side, footing: settings.footingOn(map), camera },
      wardrobe.dress(game, camera.projection.tileWidth),
    );
    const { slots, states } = crowd.poses;
    const isEngaged = engagedIn(game);
    function clipOf(i: number): Clip {
      const { clips, attacking, byState } = crowd.outfits[i].look;
      const name = animate?.(unitStates[states[i]], slots[i], game);
      const chosen = name === undefined ? undefined : clips.get(name);
      return chosen ?? (isEngaged(slots[i]) ? attacking : byState[states[i]]);
    }
    const shareOf = unitShares(game.units, barNames);
    const fallen = callRoll({ crowd, ids: game.units.ids, side, seconds, shareOf });
    const acting = { seconds, fallen, clipOf, rings, shareOf };
    shown = { map, camera, crowd };
    return {
      visitors: findVisitors(game, map, crowd),
      cast(things) {
        const instances = writeInstances(crowd, acting, buildingBars(things, barNames), floats);
        ({ floats } = instances);
        return instances.total ? { ...instances, createPainter: createUnitPainter } : undefined;
      },
    };
  }

  const layer = createLayer<Sprite>(settings, gatherUnits);
  const { update, pick } = layer;
  layer.once('destroyed', () => {
    shown = undefined;
    wardrobe.destroy();
  });
  return Object.assign(layer as Container & Pick<GameView, 'isSharp'>, {
    update(scene: GameScene<Sprite>): void {
      checkObject('scene', scene);
      const {
        game: given,
        side: who,
        selected,
        hovered,
        routes,
        ...rest
      } = readOptions(scene, SCENE_DEFAULTS, 'scene');
      const { game, map, fog, castles } = knowledgeOf(given, who);
      const side = who ?? undefined;
      asked = { game, side, rings: ringsOf(game, selected, hovered) };
      update({
        ...rest,
        map,
        fog,
        routes: routes ?? leadersRoute(game.units, selected, side, fog),
        castles,
        seconds: (game.tick + game.remainder) / game.rules.ticksPerSecond,
      });
    },
    pick(point: Point): PickedInGame<Sprite> | null {
      const picked = pick(point);
      const i = shown ? findUnitAt(shown.crowd, point) : -1;
      if (!shown || i < 0) return picked;
      const { ids, x, y } = shown.crowd.poses;
      return { kind: 'unit', thing: ids[i], tile: nearestTile(shown.map, { x: x[i], y: y[i] }) };
    },
    tileAt: (point: Point): Tile | null =>
      shown ? pickTile(shown.map, shown.camera, point) : null,
    unitsIn(from: Point, to: Point): number[] {
      const [left, right] = [Math.min(from.x, to.x), Math.max(from.x, to.x)];
      const [top, bottom] = [Math.min(from.y, to.y), Math.max(from.y, to.y)];
      return shown ? findUnitsIn(shown.crowd, { left, top, right, bottom }) : [];
    },
  });
}

/** By slot. */
function ringsOf({ units }: Game, selected: readonly number[], hovered: number | null): Uint8Array {
  if (!Array.isArray(selected)) refuseArgument('selected', "an array of units' ids", selected);
  const rings = new Uint8Array(units.ids.length);
  function mark(name: string, id: number, ring: number): void {
    const slot = findSlot(units, id);
    if (slot >= 0) rings[slot] = ring;
    else checkInteger(name, id, 0);
  }
  if (hovered !== null) mark('hovered', hovered, RINGS.hovered);
  for (const id of selected) mark('each of selected', id, RINGS.selected);
  return rings;
}
