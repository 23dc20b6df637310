import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { encodePng } from '../../../packages/core/src/png';

// A designer's folder, with art of our own making. No picture is symmetric, so a wrong flip shows.

function picture(width, height, colorAt) {
  const data = new Uint8ClampedArray(width * height * 4);
  for (let i = 0; i < width * height; i++) {
    data.set(colorAt(i % width, Math.floor(i / width)) || [0, 0, 0, 0], 4 * i);
  }
  return encodePng({ width, height, data });
}

const isInDiamond = (x, y) => Math.abs(x - 31.5) / 32 + Math.abs(y - 15.5) / 16 <= 1;

/** The outline of a box with a square footprint. */
function isInBox(x, y, width, height) {
  const inset = Math.abs(x + 0.5 - width / 2) / 2;
  return y >= inset && y < width / 2 + height - inset;
}

/** Frames of 64 × 32 in four columns, with a margin of 2 and a spacing of 3. */
const sheet = (colorOf, between?) =>
  picture(269, 141, (left, top) => {
    const [x, y] = [(left - 2) % 67, (top - 2) % 35];
    const id = Math.floor((left - 2) / 67) + 4 * Math.floor((top - 2) / 35);
    if (x < 0 || y < 0 || x > 63 || y > 31) return [255, 255, 0, 255];
    return (isInDiamond(x, y) && colorOf(id, x, y)) || between;
  });
const SHEET = 'tilewidth="64" tileheight="32" margin="2" spacing="3" tilecount="16" columns="4"';

/** Where a pixel of a diamond lies on its tile, from 0 to 1 each way. */
const onTile = (x, y) => [(y + 0.5) / 32 + (x - 31.5) / 64, (y + 0.5) / 32 - (x - 31.5) / 64];
const has = (id, bit) => (id >> bit) & 1;
const wangTiles = (marksOf) =>
  Array.from({ length: 16 }, (_, id) => `<wangtile tileid="${id}" wangid="${marksOf(id)}"/>`).join(
    '',
  );

const FILES = {
  // A tile's bits are its water corners, clockwise from the north-east.
  'shore.png': sheet((id, x, y) => {
    const [u, v] = onTile(x, y);
    const isWater = has(id, u > 0.5 ? +(v > 0.5) : v > 0.5 ? 2 : 3);
    return isWater ? [x, 2 * y, 200, 255] : [x, 200, 2 * y, 255];
  }),
  'shore.tsx': `<tileset name="shore" ${SHEET}><image source="shore.png" width="269" height="141"/>
    <tile id="15"><animation><frame tileid="15" duration="200"/><frame tileid="7" duration="300"/></animation></tile>
    <wangsets><wangset name="Shore" type="corner" tile="-1">
      <wangcolor name="Grass" color="#00ff00" tile="-1" probability="1"/><wangcolor name="Water" color="#0000ff" tile="-1" probability="1"/>
      ${wangTiles((id) => [0, 1, 2, 3].flatMap((bit) => [0, 1 + has(id, bit)]))}
    </wangset></wangsets></tileset>`,
  // A tile's bits are the edges that its road leads to, clockwise from the north.
  'roads.png': sheet(
    (id, x, y) => {
      const [u, v] = onTile(x, y).map((at) => at - 0.5);
      const arms = [
        [u, -v],
        [v, u],
        [u, v],
        [v, -u],
      ];
      const isRoad = arms.some(
        ([aside, along], bit) => has(id, bit) && Math.abs(aside) < 0.15 && along > -0.15,
      );
      return isRoad && [220, x, y, 255];
    },
    [255, 0, 255, 255],
  ),
  'roads.tsx': `<tileset name="roads" ${SHEET}><image source="roads.png" trans="ff00ff" width="269" height="141"/>
    <wangsets><wangset name="Roads" type="edge" tile="-1"><wangcolor name="Road" color="#ff0000" tile="-1" probability="1"/>
      ${wangTiles((id) => [0, 1, 2, 3].flatMap((bit) => [has(id, bit), 0]))}
    </wangset></wangsets></tileset>`,
  'tree.png': picture(80, 96, (x, y) => {
    if (Math.hypot(x - 36, y - 34) < 32) return [200 + y / 2, 200 + x / 2, 0, 255];
    if (Math.abs(x - 40) < 5 && y > 40 && y < 84) return [90, 50, 20, 255];
    return Math.hypot((x - 46) / 2, y - 82) < 12 ? [0, 0, 0, 90] : undefined;
  }),
  'chest.png': picture(24, 20, (x, y) => [0, 255 - 4 * x, 255 - 4 * y, 255]),
  'props.tsx': `<tileset name="props" tilewidth="80" tileheight="96" tilecount="2" columns="0"><tileoffset x="-8" y="-3"/>
    <tile id="0"><image source="tree.png" width="80" height="96"/></tile>
    <tile id="5"><image source="chest.png" width="24" height="20"/></tile></tileset>`,
  // A block of ground, whose top is a tile's height above its diamond.
  'block.png': picture(64, 64, (x, y) => isInBox(x, y, 64, 32) && [0, 200, 0, 255]),
  'kerb.png': picture(64, 44, (x, y) => isInBox(x, y, 64, 12) && [200, 200, 0, 255]),
  'house.png': picture(192, 156, (x, y) => isInBox(x, y, 192, 60) && [200, 200, 0, 255]),
  'solids.tsx': `<tileset name="solids" tilewidth="192" tileheight="156" tilecount="3" columns="0">
    <tile id="0"><image source="block.png" width="64" height="64"/></tile>
    <tile id="1"><image source="kerb.png" width="64" height="44"/></tile>
    <tile id="2"><image source="house.png" width="192" height="156"/></tile></tileset>`,
  'sky.png': picture(150, 70, (x, y) => [x, 3 * y, 120, 255]),
  'tree.tx':
    '<template><tileset firstgid="1" source="props.tsx"/><object gid="1" width="80" height="96"/></template>',
};

export const Gid = {
  grass: 1,
  water: 16,
  road: 21,
  tree: 41,
  chest: 46,
  block: 51,
  kerb: 52,
  house: 53,
};
const SIDE = 10;

export function writeArt(folder) {
  mkdirSync(join(folder, 'art'), { recursive: true });
  for (const [name, content] of Object.entries(FILES))
    writeFileSync(join(folder, 'art', name), content);
}

export const tileLayer = (gidAt, attributes = '') => {
  const gids = Array.from({ length: SIDE ** 2 }, (_, i) =>
    gidAt(i % SIDE, Math.floor(i / SIDE), i),
  );
  return `<layer width="${SIDE}" height="${SIDE}" ${attributes}><data encoding="csv">${gids}</data></layer>`;
};

export const level = (
  layers,
  grid = 'orientation="isometric"',
) => `<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" ${grid} width="${SIDE}" height="${SIDE}" tilewidth="64" tileheight="32">
<tileset firstgid="1" source="art/shore.tsx"/><tileset firstgid="21" source="art/roads.tsx"/><tileset firstgid="41" source="art/props.tsx"/>
<tileset firstgid="51" source="art/solids.tsx"/>
${layers}
</map>`;

const flipped = (gid, flips) => gid + (flips % 8) * 2 ** 29;

/** Uses all that the layer draws. Its highest layer is 24 pixels up, and none is moved left. */
export const EVERYTHING = `
  <imagelayer offsetx="20" offsety="10" repeatx="1"><image source="art/sky.png"/></imagelayer>
  ${tileLayer((_x, _y, i) => flipped(1 + ((i * 7) % 16), i % 5 ? 0 : i / 5))}
  ${tileLayer((x, y, i) => ((x + 2 * y) % 3 ? 0 : Gid.road + (i % 16)), 'opacity="0.6"')}
  ${tileLayer(() => Gid.water, 'visible="0"')}
  <group offsetx="13" offsety="5" tintcolor="#ffc0a0" opacity="0.9">
    ${tileLayer((_x, _y, i) => (i % 7 ? 0 : flipped(Gid.tree, i / 7)), 'tintcolor="#c0ffff"')}
    <imagelayer offsetx="200" offsety="60" opacity="0.5"><image source="art/chest.png"/></imagelayer>
  </group>
  <objectgroup offsety="4">
    <object id="1" gid="${Gid.tree}" x="150" y="140" width="80" height="96"/>
    <object id="2" gid="${flipped(Gid.tree, 4)}" x="170" y="120" width="80" height="96"/>
    <object id="3" gid="${Gid.tree}" x="260" y="100" width="100" height="60" rotation="30"/>
    <object id="4" gid="${Gid.chest}" type="Chest" x="100.5" y="130.25" width="24" height="20"/>
    <object id="5" gid="${Gid.tree}" x="60" y="90" width="80" height="96" visible="0"/>
  </objectgroup>
  ${tileLayer((x, y) => (x === 5 && y > 6 ? Gid.grass : 0), 'offsety="-24"')}`;

/** A sheet with no stated size, and a picture that has grown since Tiled measured it. */
export const UNMEASURED = `
  <tileset firstgid="61" name="old" tilewidth="64" tileheight="32" margin="2" spacing="3"><image source="art/shore.png"/></tileset>
  <tileset firstgid="81" name="grown" tilewidth="40" tileheight="50"><tile id="0"><image source="art/tree.png" width="40" height="50"/></tile></tileset>
  ${tileLayer((_x, _y, i) => 61 + (i % 16))}
  ${tileLayer((_x, _y, i) => (i % 7 ? 0 : flipped(81, i / 7)), 'offsety="-24"')}`;
