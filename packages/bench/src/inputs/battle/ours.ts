import {
  addUnits,
  advanceGame,
  createGame,
  findTargets,
  type Game,
  type NewUnit,
  removeUnits,
  sendUnits,
  setUnitNumbers,
  type UnitOrder,
  unitSlots,
} from '@x/iso-map';
import {
  type Battlefield,
  DAMAGE,
  HEALTH,
  LUNGE,
  type Recruit,
  SECONDS,
  SIDES,
  SIGHT,
  SPEED,
} from './field';

export interface Battle {
  game: Game;
  deaths: number;
  readonly tick: () => void;
}

/** The battle as a game would write it. */
export function startBattle({ map, recruit, goalOf }: Battlefield, count: number): Battle {
  const enlist = (army: number): NewUnit & Recruit & { home: number } => {
    const unit = recruit(army);
    return { ...unit, home: unit.y, speed: SPEED, side: SIDES[army] };
  };

  function onTick(game: Game): Game {
    const { ids, x, y, numbers } = game.units;
    const targets = findTargets(game, { radius: SIGHT });
    const slots = unitSlots(game.units, targets);
    const health = numbers.health.slice();
    const orders: UnitOrder[] = [];
    for (let i = 0; i < ids.length; i++) {
      const slot = slots[i];
      const range = numbers.range[i];
      if (slot < 0) {
        const to = goalOf(numbers.army[i], numbers.home[i]);
        if (to) orders.push({ unit: ids[i], to });
        continue;
      }
      orders.push({ unit: ids[i], follow: targets[i], range });
      if ((x[slot] - x[i]) ** 2 + (y[slot] - y[i]) ** 2 <= (range + LUNGE) ** 2)
        health[slot] -= DAMAGE;
    }
    const dead: number[] = [];
    const recruits: NewUnit[] = [];
    for (let i = 0; i < ids.length; i++) {
      if (health[i] > 0) continue;
      dead.push(ids[i]);
      recruits.push(enlist(numbers.army[i]));
    }
    battle.deaths += dead.length;
    const ordered = setUnitNumbers(sendUnits(game.units, orders), { health });
    return { ...game, units: addUnits(removeUnits(ordered, dead), recruits) };
  }

  const battle: Battle = {
    game: createGame({
      map,
      units: Array.from({ length: count }, (_, i) => enlist(i % 2)),
      numbers: { health: HEALTH, range: 1, army: 0, home: 0 },
    }),
    deaths: 0,
    tick(): void {
      battle.game = advanceGame(battle.game, { seconds: SECONDS, onTick }).game;
    },
  };
  return battle;
}
