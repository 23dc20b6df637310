import { checkChoice, checkObject, readOptions } from '@x/core/internal';
import type { Wall } from '../../buildings/wall';
import type { Building, Tile, TileRect } from '../../map/model';
import type { Formation } from '../../units/orders/formation';

interface ToUnits {
  readonly side: string;
  /** Their ids. */
  readonly units: readonly number[];
  /** Whether it comes after the orders that they have. */
  readonly queue?: boolean;
}

/** An order for some units: to go to a tile, to follow a unit, or to go up to a building. */
export type OrderCommand = ToUnits &
  (
    | { readonly type: 'move'; readonly to: Tile; readonly formation?: Formation }
    | { readonly type: 'follow'; readonly target: number }
    | { readonly type: 'approach'; readonly to: TileRect }
  );

/** Something to build. It will belong to the command's side. */
export type WorkCommand = { readonly side: string } & (
  | { readonly type: 'build'; readonly building: Building }
  | { readonly type: 'wall'; readonly wall: Wall }
  | { readonly type: 'road'; readonly from: Tile; readonly to: Tile; readonly terrain: number }
);

/** What a player asks for, as JSON. */
export type GameCommand = OrderCommand | WorkCommand;

const FIELDS: Record<GameCommand['type'], readonly string[]> = {
  move: ['units', 'queue', 'to', 'formation'],
  follow: ['units', 'queue', 'target'],
  approach: ['units', 'queue', 'to'],
  build: ['building'],
  wall: ['wall'],
  road: ['from', 'to', 'terrain'],
};

export function checkCommandFields(command: GameCommand): void {
  checkObject('command', command);
  checkChoice('command.type', command.type, Object.keys(FIELDS));
  const known = ['type', 'side', ...FIELDS[command.type]].map((key) => [key, undefined]);
  readOptions(command, Object.fromEntries(known), 'command');
}
