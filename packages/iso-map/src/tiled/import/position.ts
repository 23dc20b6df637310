import type { Tile } from '../../map/model';
import type { MapObject, TiledMap } from '../document/model';

type Pair = readonly [x: number, y: number];

/** Absorbs rounding, so that a point on a line between cells falls to the same side every time. */
const TINY = 1e-6;

/** The pixels to a tile's sides, as objects measure them: both are its height on an isometric map. */
export function tileSides(map: TiledMap): Pair {
  return [map.orientation === 'isometric' ? map.tileheight : map.tilewidth, map.tileheight];
}

/**
 * The cell under the middle of a shape, or under the foot of a tile's image.
 * `alignment` is the tileset's, for an image, and `shift` is the layer's offset on screen.
 */
export function cellOf(
  map: TiledMap,
  object: MapObject,
  alignment: string | undefined,
  shift: Pair,
): Tile {
  const { width = 0, height = 0, rotation = 0 } = object;
  const [sideX, sideY] = tileSides(map);
  const [dx, dy] =
    alignment === undefined
      ? toScreen(map, width / 2 / sideX, height / 2 / sideY)
      : footOf(map, width, height, alignment);
  const cos = Math.cos((rotation * Math.PI) / 180);
  const sin = Math.sin((rotation * Math.PI) / 180);
  const [x, y] = toGrid(map, dx * cos - dy * sin + shift[0], dx * sin + dy * cos + shift[1]);
  return { x: Math.floor(object.x / sideX + x + TINY), y: Math.floor(object.y / sideY + y + TINY) };
}

/** From an image's position to just above the middle of its lower edge, on screen. */
function footOf(map: TiledMap, width: number, height: number, given: string): Pair {
  const isIsometric = map.orientation === 'isometric';
  const usual = isIsometric ? 'bottom' : 'bottomleft';
  const alignment = given && given !== 'unspecified' ? given : usual;
  const right = alignment.endsWith('left') ? 0.5 : alignment.endsWith('right') ? -0.5 : 0;
  const down = alignment.startsWith('top') ? 1 : alignment.startsWith('bottom') ? 0 : 0.5;
  const inside = isIsometric ? map.tileheight / 100 : Math.min(height, map.tileheight) / 2;
  return [right * width, down * height - inside];
}

function toScreen({ orientation, tilewidth, tileheight }: TiledMap, x: number, y: number): Pair {
  if (orientation !== 'isometric') return [x * tilewidth, y * tileheight];
  return [((x - y) * tilewidth) / 2, ((x + y) * tileheight) / 2];
}

function toGrid({ orientation, tilewidth, tileheight }: TiledMap, x: number, y: number): Pair {
  const [across, down] = [x / tilewidth, y / tileheight];
  return orientation === 'isometric' ? [down + across, down - across] : [across, down];
}
