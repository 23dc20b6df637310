import { type Point, type Tile, type Units, unitRoute } from '@x/iso-map';
import type { Marker, Route, Theme } from '@x/iso-map/render';
import type { MapScene } from '@x/iso-map-pixi';
import { isRaider, type Person } from '../game/orders';

/** All that one frame shows. */
export interface Scene extends Omit<MapScene, 'sprites' | 'selection'> {
  readonly seconds: number;
  readonly people: readonly Person[];
  readonly selection: readonly Tile[];
}

/** Draws scenes on a canvas of its own. */
export interface Painter {
  readonly canvas: HTMLCanvasElement;
  draw(scene: Scene): void;
  /** The tile of the thing that is drawn at a point, and who that is, if it is a person. */
  pick(point: Point): { readonly tile: Tile; readonly person?: Person } | null;
  /** False while the scene that was last drawn needs more frames. */
  isSharp?(): boolean;
  destroy?(): void;
}

export const THEME: Partial<Theme> = {
  background: '#000',
  buildings: {
    guild: { wall: '#e8dcc0', roof: '#2f7f86', flag: '#ffd75e' },
    wall: { wall: '#a9a59c', roof: '#cfcbc2', flag: '#a9a59c' },
  },
};

export const COLORS = { adventurer: '#3d8bff', crowd: '#ffb02e', raider: '#e5393b' };
export type Look = keyof typeof COLORS;

export function lookOf(person: Person): Look {
  return isRaider(person) ? 'raider' : person.kind === 'crowd' ? 'crowd' : 'adventurer';
}

export function markerOf(person: Person): Marker {
  return { x: person.x, y: person.y, shape: 'dot', color: COLORS[lookOf(person)] };
}

/** More routes than this would hide the map. */
const MAX_ROUTES = 12;

export function routesOf(units: Units, people: readonly Person[]): Route[] {
  return people
    .slice(0, MAX_ROUTES)
    .map(({ id, x, y }) => ({ tiles: [{ x, y }, ...unitRoute(units, id)] }))
    .filter(({ tiles }) => tiles.length > 1);
}
