import { type Building, groundHeight, type Tile, type TileRect } from '@x/iso-map';
import { DEFAULT_SIDE, EDGE_STEPS, isOpenTo, middleOf } from '@x/iso-map/internal';
import { PIER } from '../art/gates';
import type { Figure } from '../sprites/figure';
import type { Base } from '../sprites/places';
import type { Thing } from '../sprites/things';
import { ALONG_X, ALONG_Y, type Joins, roleOf, tilesUnder } from './joins';
import { heightUnder, type Stage, standOn } from './stand';

/** Someone for whom a gate may rise. */
export interface Visitor extends Tile {
  readonly side?: string;
}

/** A gate begins to rise for a visitor at the first distance from its edge, and is up at the second. */
export const NOTICED = 2;
const AT_THE_GATE = 0.8;

/** How far a gate is open, from 0 to 1. One that is open to some sides only rises as they come near. */
export function openingOf(gate: Building, visitors: readonly Visitor[]): number {
  if (gate.openTo === 'all') return 1;
  const middle = middleOf(gate);
  let nearest = NOTICED;
  for (const { x, y, side = DEFAULT_SIDE } of visitors) {
    const distance = Math.max(
      Math.abs(x - middle.x) - gate.width / 2,
      Math.abs(y - middle.y) - gate.height / 2,
    );
    if (distance < nearest && isOpenTo(gate, side)) nearest = distance;
  }
  return Math.min((NOTICED - nearest) / (NOTICED - AT_THE_GATE), 1);
}

/** The parts that a building is drawn in. */
export function standBuilding(
  stage: Stage,
  building: Building,
  joins: Joins,
  opening: number,
): Thing[] {
  const { map, gallery } = stage;
  const part = (base: Base, figure: Figure): Thing => ({
    kind: 'building',
    thing: building,
    base,
    figure,
  });
  const own = gallery.own.get(building.kind)?.(building, { joins: joins.of(building), opening });
  const role = roleOf(building);
  if (own || role === 'house' || role === 'tower') {
    const picture = own ?? gallery.building(building, role === 'tower');
    return [part(building, standOn(stage, building, picture))];
  }
  if (role === 'wall') {
    return tilesUnder(map, building).map((tile) => {
      const base = { ...tile, width: 1, height: 1 };
      const picture = gallery.wall(building, joins.shapeAt(tile));
      // On a slope it steps down to its lowest edge, and so never floats.
      const edges = EDGE_STEPS.map(({ x, y }) =>
        groundHeight(map, { x: tile.x + x / 2, y: tile.y + y / 2 }),
      );
      return part(base, standOn(stage, base, picture, {}, Math.min(...edges)));
    });
  }
  const isAlongX = liesAlongX(building, joins.of(building));
  const elevation = heightUnder(map, building);
  const piers = piersOf(building, isAlongX).map((pier) =>
    part(middleOf(pier), standOn(stage, pier, gallery.pier(building, pier), {}, elevation)),
  );
  return [
    ...piers,
    part(building, standOn(stage, building, gallery.gateSpan(building, isAlongX, opening))),
  ];
}

/** A gate lies in line with the walls that meet it, or else along its longer side. */
function liesAlongX({ width, height }: TileRect, joins: number): boolean {
  const ends = (axis: number): number => ((joins & axis) === axis ? 2 : +((joins & axis) !== 0));
  return (ends(ALONG_X) - ends(ALONG_Y) || width - height) >= 0;
}

function piersOf({ x, y, width, height }: TileRect, isAlongX: boolean): TileRect[] {
  const thickness = PIER.inside + PIER.outside;
  return [-PIER.outside, (isAlongX ? width : height) - PIER.inside].map((along) =>
    isAlongX
      ? { x: x + along, y, width: thickness, height }
      : { x, y: y + along, width, height: thickness },
  );
}
