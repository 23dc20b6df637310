import {
  advanceUnits,
  createFog,
  createMap,
  createPathfinder,
  createUnits,
  fogStateAt,
  sendUnits,
} from '@x/iso-map';
import { decodeGame, decodeMap, encodeGame } from '@x/iso-map/save';
import { describe, expect, test } from 'vitest';
import { fixture, savedFog, savedMap } from './saved';

describe('a game', () => {
  const map = createMap({ width: 35, height: 2 });
  const sent = sendUnits(createUnits([{ x: 1, y: 1, speed: 2, name: 'Ida' }]), [
    { unit: 0, to: { x: 30, y: 0 } },
  ]);
  const { units } = advanceUnits(sent, { map, pathfinder: createPathfinder(map), seconds: 1 });
  const game = {
    map,
    fogs: { red: savedFog, blue: createFog(map) },
    units: { walkers: units },
    data: { gold: 5 },
  };

  test('comes back whole', () => {
    expect(decodeGame(encodeGame(game))).toEqual(game);
    expect(decodeGame(encodeGame({ map }))).toEqual({ map, fogs: {}, units: {} });
  });

  test('opens from a stored version 2 file, and its units walk on', () => {
    const { map, fogs, units, data } = decodeGame(fixture('version-2.isogame'));
    expect([map.buildings[0].data, map.uplift.max, data]).toEqual([{ beds: 4 }, 10, { gold: 7 }]);
    expect(fogStateAt(fogs.player, { x: 2, y: 0 })).toBe('visible');
    expect([units.walkers.x[0], units.walkers.y[0]]).toEqual([1.5, 0]);
    const later = advanceUnits(units.walkers, {
      map,
      pathfinder: createPathfinder(map),
      seconds: 9,
    });
    expect([...later.units.x, ...later.units.y]).toEqual([11, 11, 11, 0, 2, 4]);
  });

  test('opens from a version 1 map, and is not taken for a map', () => {
    expect(decodeGame(fixture('version-1.isomap'))).toEqual({ map: savedMap, fogs: {}, units: {} });
    expect(() => decodeMap(encodeGame(game))).toThrow(/open it with decodeGame/);
  });

  test('is refused with the cause, where something would be lost', () => {
    const saving = (change) => () => encodeGame({ ...game, ...change });
    expect(saving({ data: { seen: new Set() } })).toThrow(/found a Set \(at data.seen\)/);
    expect(saving({ data: [Number.NaN] })).toThrow(/found NaN \(at data\[0\]\)/);
    expect(saving({ gold: 5 })).toThrow(/game has no "gold"/);
    expect(saving({ units })).toThrow(/by name/);
    expect(saving({ fogs: { red: createFog({ width: 3, height: 3 }) } })).toThrow(/fogs.red/);
    expect(saving({ map: createMap({ width: 2, height: 2 }), fogs: {} })).toThrow(
      /at units.walkers\[0\]/,
    );
    const cycle = [];
    cycle.push(cycle);
    expect(saving({ data: cycle })).toThrow(/cycle/);
  });
});
