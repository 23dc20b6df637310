import {
  advanceGame,
  createOccluders,
  describeUnit,
  findPath,
  findTargets,
  fogStateAt,
  hasLineOfSight,
  unitPathfinder,
  unitPosition,
} from '@x/iso-map';
import { checksumGame, loadGame, saveGame } from '@x/iso-map/save';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { distance } from '../world/plain';
import { anyMoves, make, moves, newGame, runs } from './seeded';

// GAMES sets how many games each test plays.

const areHostile = (a, b) => (a.side === 'blue') !== (b.side === 'blue');
const sizeOf = (unit) => moves[unit.moves].unitSize ?? 1;
const radiusOf = (unit) => sizeOf(unit) / 2 - 0.2;
const roster = ({ units }) => [...units.ids].map((id) => ({ ...describeUnit(units, id), id }));
const placeOf = (unit) => ({
  x: Math.round(unit.x - (sizeOf(unit) - 1) / 2) + 0,
  y: Math.round(unit.y - (sizeOf(unit) - 1) / 2) + 0,
});
const isOffGround = ({ state }) => state === 'leaving' || state === 'stuck';

/** No unit outruns its speed, takes a step that its pathfinder would not, or walks into a hostile body. */
function tickWatched(game) {
  const { game: next, events } = advanceGame(game, { seconds: 0.05 });
  const [before, after] = [roster(game), roster(next)];
  for (const [i, unit] of after.entries()) {
    const old = before[i];
    if (old.x === unit.x && old.y === unit.y) continue;
    if (distance(old, unit) > unit.speed * 0.05 + 1e-6) throw new Error(`${unit.id} jumped`);
    const [from, to] = [placeOf(old), placeOf(unit)];
    const wasTrapped = isOffGround(old) || unit.state === 'leaving' || old.state !== unit.state;
    if (
      distance(from, to) &&
      !wasTrapped &&
      !findPath(unitPathfinder(next, unit.id), from, to, { maxCost: 6 })
    ) {
      throw new Error(`${unit.id} crossed from ${JSON.stringify(from)} to ${JSON.stringify(to)}`);
    }
    for (const [j, other] of after.entries()) {
      if (!areHostile(unit, other) || (unit.moves === 'flier') !== (other.moves === 'flier'))
        continue;
      const touch = radiusOf(unit) + radiusOf(other) - 1e-6;
      const wasApart =
        distance(old, before[j]) >= touch &&
        !wasTrapped &&
        !isOffGround(before[j]) &&
        before[j].state === other.state;
      if (wasApart && distance(unit, other) < touch)
        throw new Error(`${unit.id} walked into ${other.id}`);
    }
  }
  return { game: next, events };
}

const goldIn = (list) => list.reduce((sum, { gold = 0 }) => sum + gold, 0);

test('bodies and walls hold, gold is conserved, and all comes to complete rest', () => {
  fc.assert(
    fc.property(fc.nat(), anyMoves, (seed, moves) => {
      const start = newGame(seed, { searchBudget: seed % 3 ? 100_000 : 3000 });
      let game = start;
      let gold = 0;
      const tick = () => {
        const next = tickWatched(game);
        game = next.game;
        gold += goldIn(next.events);
      };
      for (const move of moves) {
        [game] = make(game, move);
        for (let i = 0; i < move[4]; i++) tick();
      }
      for (let last = null; game.units !== last && game.tick < 8000; tick()) last = game.units;
      expect(game.tick).toBeLessThan(8000);
      expect(gold + goldIn(game.map.chests)).toBe(goldIn(start.map.chests));
    }),
    runs(4),
  );
}, 900_000);

test('loading, cloning, the frame rate and repeated orders change nothing', () => {
  fc.assert(
    fc.property(fc.nat(), anyMoves, (seed, moves) => {
      let plain = newGame(seed, { searchBudget: 6000 });
      let disturbed = plain;
      for (const [i, move] of moves.entries()) {
        plain = advanceGame(make(plain, move)[0], { seconds: move[4] / 20 }).game;
        const [made, command] = make(disturbed, move);
        disturbed = i % 3 ? loadGame(saveGame(made)) : structuredClone(made);
        for (let frame = 0; frame < 3 * move[4]; frame++) {
          // One that has its chest, or has been moved off its goal, takes the same order as a new one.
          const before = disturbed.units;
          const isNew =
            move[0] === 'loot' ||
            before.ids.some((id) => describeUnit(before, id).state === 'leaving');
          if (!isNew && frame < 3) disturbed = command(disturbed);
          disturbed = advanceGame(disturbed, { seconds: 1 / 60 }).game;
        }
        expect(checksumGame(disturbed), `${move[0]} at ${i}`).toBe(checksumGame(plain));
      }
      const [a, b] = [plain, disturbed].map((game) =>
        saveGame(advanceGame(game, { seconds: 1 }).game),
      );
      expect(Buffer.from(a).equals(b)).toBe(true);
    }),
    runs(4),
  );
}, 900_000);

test('targets are the nearest hostile units that a side sees, by measuring every unit', () => {
  fc.assert(
    fc.property(fc.nat(), anyMoves, fc.boolean(), (seed, moves, inSight) => {
      let game = newGame(seed);
      for (const move of moves) {
        ({ game } = advanceGame(make(game, move)[0], { seconds: move[4] / 100 }));
        const all = roster(game);
        const radius = all.map(({ id }) => (id * 7) % 20);
        const occluders = createOccluders(game.map, game.rules.sight ?? {});
        const squared = (a, b) => (a.x - b.x) ** 2 + (a.y - b.y) ** 2;
        const nearest = all.map((unit, i) => {
          const isTarget = (it) =>
            areHostile(unit, it) &&
            squared(unit, it) <= radius[i] ** 2 &&
            fogStateAt(game.fogs[unit.side], unitPosition(game.units, it.id)) === 'visible' &&
            (!inSight || hasLineOfSight(occluders, unit, it));
          return (
            all.filter(isTarget).sort((a, b) => squared(unit, a) - squared(unit, b))[0]?.id ?? -1
          );
        });
        expect([...findTargets(game, { radius, inSight })]).toEqual(nearest);
      }
    }),
    runs(5),
  );
}, 900_000);
