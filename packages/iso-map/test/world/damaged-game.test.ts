import { decodeGame } from '@x/iso-map/save';
import { expect, test } from 'vitest';
import { bodyOf, fixture, withBody } from './saved';

const bytesOf = (...numbers) => new Uint8Array(Float64Array.from(numbers).buffer);

test.each([-Infinity, Number.NaN, -1, 101])(
  'a game of version 2 whose units last walked at a cost of %d is refused',
  (cost) => {
    const save = fixture('../game/groups-version-2.isogame');
    const body = Buffer.from(bodyOf(save));
    const costs = decodeGame(save).map.terrainTypes.map((type) => type.cost ?? 0);
    body.writeDoubleLE(cost, body.indexOf(bytesOf(...costs)));
    expect(() => decodeGame(withBody(save, body))).toThrow('a cost from 0.1 to 100');
  },
);
