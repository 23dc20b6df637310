import { heightAt, type IsoMap, selectLine, type Tile } from '@x/iso-map';
import type { Tool } from '@x/iso-map-pixi';
import { clear, level, paint } from './game/brushes';
import { BUILDINGS, CLIFF_HEIGHT, WALL_PRICE } from './game/rules';
import type { Session } from './session';
import type { Settings } from './settings';

export interface ToolButton {
  readonly name: string;
  readonly price?: number;
  readonly title: string;
  /** `null` selects and orders. A tool that this map has no terrain for is `undefined`. */
  readonly tool: Tool | null | undefined;
}

export function listTools({ kingdom, act }: Session, settings: Settings): ToolButton[] {
  const { terrainTypes } = kingdom.value.map;
  const [road, chosen] = ['Road', settings.terrain].map((name) =>
    terrainTypes.findIndex((type) => type.name === name),
  );
  /** A new object for each stroke, which makes the stroke one undo step. */
  let stroke = { height: 0 };
  const brush = (radius: number, edit: (map: IsoMap, tiles: Tile[]) => IsoMap): Tool => ({
    type: 'brush',
    radius,
    onStroke(from, to, isFirst) {
      if (isFirst) stroke = { height: heightAt(kingdom.value.map, from) };
      act((before) => {
        const map = edit(before.map, selectLine(before.map, from, to, radius));
        return map === before.map ? before : { ...before, map };
      }, stroke);
    },
  });
  const { brushRadius } = settings;

  return [
    { name: 'select', title: 'Select your people, and send them with a right click', tool: null },
    ...Object.entries(BUILDINGS).map(([kind, { width, height, price, does }]) => ({
      name: kind,
      price,
      title: `For ${price} gold. It ${does}`,
      tool: {
        type: 'build' as const,
        ...{ kind, width, height },
        ...(kind === 'gate' && { openTo: ['player'] }),
      },
    })),
    { name: 'wall', price: WALL_PRICE, title: 'Drag to lay a wall', tool: { type: 'wall' } },
    {
      name: 'road',
      title: 'Drag to lay a road, or a bridge',
      tool: road < 0 ? undefined : { type: 'road', terrain: road },
    },
    { name: 'clear', title: 'Removes buildings', tool: brush(0, clear) },
    {
      name: 'cliff',
      title: 'Drag to raise ground that nobody can climb',
      tool: brush(brushRadius, (map, tiles) => level(map, tiles, stroke.height + CLIFF_HEIGHT)),
    },
    {
      name: 'paint',
      title: 'Drag to paint terrain. Ground that is built on stays as it is',
      tool: chosen < 0 ? undefined : brush(brushRadius, (map, tiles) => paint(map, tiles, chosen)),
    },
  ];
}
