import { checkObject } from '@x/core/internal';
import { placeBuilding, removeBuilding } from '../../buildings/place';
import { checkSite } from '../../buildings/site';
import { placeWall } from '../../buildings/wall';
import { paintTerrain } from '../../edits/paint';
import { selectLine, selectRect } from '../../edits/select';
import { isExploredAt } from '../../fog/internal';
import type { Fog } from '../../fog/model';
import { type Building, DEFAULT_SIDE, type IsoMap, type Tile } from '../../map/model';
import { isBlocked } from '../../map/queries';
import { clipRect, expectRect, holdsTile } from '../../map/rect';
import type { WorkCommand } from './model';

/** What a command to build comes to on a map. */
export interface Works {
  /** The same map if nothing can be done. */
  readonly map: IsoMap;
  /** The buildings that it asks for, and whether each may stand. */
  readonly sites: readonly { readonly building: Building; readonly isAllowed: boolean }[];
  readonly paved: readonly Tile[];
  /** Sentences for the player. */
  readonly problems: readonly string[];
}

export function planWorks(map: IsoMap, fog: Fog, command: WorkCommand): Works {
  const { side } = command;
  const nothing = { map, sites: [], paved: [], problems: [] };
  const intoTheDark = (tiles: readonly Tile[]): string | undefined =>
    tiles.every(({ x, y }) => isExploredAt(fog, x, y))
      ? undefined
      : 'would reach unexplored ground';

  if (command.type === 'build') {
    expectRect('command.building', command.building);
    const building = { ...command.building, side };
    const onMap = clipRect(map, building);
    const cleared = building.openTo ? withoutWalls(map, building) : map;
    const why =
      intoTheDark(onMap ? selectRect(map, onMap) : []) ?? checkSite(cleared, building)?.message;
    const sites = [{ building, isAllowed: !why }];
    if (why) return { ...nothing, sites, problems: [`The ${building.kind} ${why}`] };
    return { ...nothing, sites, map: placeBuilding(cleared, building) };
  }

  if (command.type === 'road') {
    const line = selectLine(map, command.from, command.to);
    const why = intoTheDark(line);
    if (why) return { ...nothing, problems: [`The road ${why}`] };
    const paved = line.filter((it) => !isBlocked(map, it));
    if (!paved.length) return { ...nothing, problems: ['The road would lie under a building'] };
    return {
      ...nothing,
      paved,
      map: paintTerrain(map, paved, command.terrain, { keepHeight: true }),
    };
  }

  checkObject('command.wall', command.wall);
  const { from, to, kind = 'wall' } = command.wall;
  const refuse = ({ x, y }: Tile): Works['sites'][number] => ({
    building: { kind, x, y, width: 1, height: 1, side },
    isAllowed: false,
  });
  const line = selectLine(map, from, to);
  const why = intoTheDark(line);
  if (why) return { ...nothing, sites: line.map(refuse), problems: [`The ${kind} ${why}`] };
  const laid = placeWall(map, { ...command.wall, side });
  // To start from a piece that is there already is no mistake.
  const refused = laid.refused.filter(
    (it) => it.problem.reason !== 'overlap' || !laid.placed.length,
  );
  return {
    map: laid.map,
    sites: [
      ...laid.placed.map((building) => ({ building, isAllowed: true })),
      ...refused.map(refuse),
    ],
    paved: [],
    problems: refused.map(({ problem }) => `The ${kind} ${problem.message}`),
  };
}

/** A gate takes the place of its side's own pieces of wall. */
function withoutWalls(map: IsoMap, gate: Building): IsoMap {
  return map.buildings
    .filter(
      (it) => it.kind === 'wall' && (it.side ?? DEFAULT_SIDE) === gate.side && holdsTile(gate, it),
    )
    .reduce(removeBuilding, map);
}
