import { encodePng } from '@x/core/png';
import {
  advanceGame,
  createCamera,
  createFog,
  createGame,
  createPathfinder,
  findPath,
  findTargets,
  type Game,
  generateMap,
  type IsoMap,
  preparePathfinder,
  sendUnits,
  updateFog,
} from '@x/iso-map';
import { renderMap } from '@x/iso-map/render';
import { decodeMap, encodeFog, encodeMap, saveGame } from '@x/iso-map/save';
import { FormatError, readRessShapes, recolorShape, writeRessShapes } from '@x/lba-shapes';
import { shapeFromSvg, shapeToSvg } from '@x/lba-shapes/svg';
import { decodeWgw, encodeWgw, setLevel } from '@x/wgw';
import { toHtml } from '@x/wgw/sheet';

export type Outputs = Record<string, Uint8Array | string>;

export function characterJob(file: Uint8Array): Outputs {
  const character = setLevel(decodeWgw(file), 'riding', 1);
  return { wgw: encodeWgw(character), sheet: toHtml(character) };
}

export function shapesJob(ress: Uint8Array): Outputs {
  const { shapes, palette } = readRessShapes(ress);
  const svg = shapeToSvg(recolorShape(shapes[0], 7), { palette });
  const edited = [shapeFromSvg(svg, { palette }), ...shapes.slice(1)];
  return { svg, ress: writeRessShapes(ress, edited) };
}

export function mapJob(): Outputs {
  const save = encodeMap(generateMap({ seed: 'every runtime' }));
  const map = decodeMap(save);
  const [from, to] = map.chests;
  const route = findPath(preparePathfinder(createPathfinder(map)), from, to);
  if (!route) throw new Error('Expected a route between two chests');
  const fog = updateFog(createFog(map), [{ ...from, radius: 30 }]);
  const camera = createCamera({ width: 640, height: 360, center: from, zoom: 0.07 });
  const picture = encodePng(renderMap(map, camera, { fog, routes: [route] }));
  return { save, route: JSON.stringify(route), fog: encodeFog(fog), picture, game: playGame(map) };
}

/** Two crowds that jostle on their way to three chests, and chase each other when they meet. */
function playGame(map: IsoMap): Uint8Array {
  const units = Array.from({ length: 60 }, (_, i) => ({
    x: 490 + 20 * (i % 2),
    y: 500,
    speed: 9,
    side: i % 2 ? 'red' : 'blue',
  }));
  function onTick(game: Game): Game {
    const targets = findTargets(game, { radius: 3 });
    const orders = Array.from(game.units.ids, (unit, slot) =>
      targets[slot] < 0
        ? { unit, to: map.chests[unit % 3] }
        : { unit, follow: targets[slot], range: unit % 3 },
    );
    return { ...game, units: sendUnits(game.units, orders) };
  }
  return saveGame(advanceGame(createGame({ map, units }), { seconds: 30, onTick }).game);
}

/** One library's error is an instance of another's class only if they share one @x/core. */
export function errorJob(): Outputs {
  try {
    decodeWgw('1\r\n');
  } catch (error) {
    if (error instanceof FormatError) return { error: error.message };
  }
  throw new Error('Expected a FormatError');
}
