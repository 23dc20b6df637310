import { type IsoMap, type Theme, terrainStyle } from '@x/iso-map';
import type { TiledArt } from '@x/iso-map/tiled';
import { Color } from 'pixi.js';
import type { Stock } from '../stock';
import { type Drawer, poseOf } from './drawer';
import { createFloor, type Floor, type TileLayer } from './floors';
import { drawImage, drawObjects } from './pictures';
import { createRepainter } from './repaint';
import { judgeStanding } from './standing';
import { drawTiles } from './tiles';

const BARE: TileLayer = {
  type: 'tilelayer',
  name: '',
  visible: true,
  tint: [1, 1, 1, 1],
  chunks: [],
  offset: { x: 0, y: 0 },
  step: { x: 0, y: 0 },
};

/** From the bottom up. */
export function createDrawers(art: TiledArt, stock: Stock, first: IsoMap, theme: Theme): Drawer[] {
  const shown = art.layers.filter(({ visible }) => visible);
  // Paint needs a layer to go with.
  if (!shown.some(({ type }) => type === 'tilelayer')) shown.unshift(BARE);
  const floors = shown.flatMap((layer) =>
    layer.type === 'tilelayer' ? createFloor(art, layer, first) : [],
  );
  const repaint = createRepainter(art, floors);
  const stands = judgeStanding(art, stock, floors[0]);
  const plainTints = first.terrainTypes.map(
    (type) => poseOf([...new Color(terrainStyle(type, theme).color).toArray()]).tint,
  );
  return shown.map((layer) => {
    if (layer.type === 'imagelayer') return drawImage(stock, layer);
    if (layer.type === 'objectgroup') return drawObjects(art, stock, layer);
    const floor = floors.find((floor) => floor.layer === layer) as Floor;
    return drawTiles(art, stock, floor, { repaint, stands, plainTints });
  });
}
