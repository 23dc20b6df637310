import * as iso from '@x/iso-map';
import { loadGame, saveGame } from '@x/iso-map/save';
import { createGameScreen } from '@x/iso-map-pixi';
import { get, set } from 'idb-keyval';

type Kingdom = iso.Game<{ gold: number }>;
const PRICES: Record<string, number> = { hire: 40, build: 60, wall: 20, road: 5 };
const SCOUT = { kind: 'rider', speed: 4 };
const GUARD = { kind: 'soldier', speed: 2.5 };
const RANGER = { kind: 'ranger', speed: 2.5, attackRange: 5 };
const RAIDER = { kind: 'raider', speed: 2.5, side: 'enemy', collects: false, health: 60 };
const TOWER = { kind: 'tower', width: 2, height: 2 };
const GATE = { kind: 'gate', width: 3, height: 1, openTo: ['player'], health: 400, maxHealth: 400 };

/** A tile, counted from the castle. */
const town = (x: number, y: number): iso.Tile => ({ x: 125 + x, y: 125 + y });

function found(seed: number): Kingdom {
  let map = iso.generateMap({ seed, width: 250, height: 250, chestCount: 80, townRadius: 10 });
  map = iso.placeBuilding(map, { ...GATE, ...town(-1, 7) });
  for (const x of [-4, 3]) map = iso.placeBuilding(map, { ...TOWER, ...town(x, 6) });
  for (const y of [-4, 1]) map = iso.placeBuilding(map, { ...TOWER, kind: 'inn', ...town(-6, y) });
  const ring = [town(-7, -7), town(7, -7), town(7, 7), town(-7, 7), town(-7, -7)];
  for (let i = 0; i < 4; i++) map = iso.placeWall(map, { from: ring[i], to: ring[i + 1] }).map;
  const party = [SCOUT, RANGER, GUARD, GUARD, GUARD, RANGER, SCOUT];
  const units = party.map((unit, i) => ({ ...unit, ...town(i - 3, 9) }));
  return iso.createGame({ map, units, numbers: { health: 100 }, data: { gold: 100 } });
}

const describe = (game: Kingdom, id: number) => iso.describeUnit(game.units, id) as iso.UnitDetails;

const earn = (game: Kingdom, gold: number): Kingdom => ({
  ...game,
  data: { gold: Math.max(game.data.gold + gold, 0) },
});

/** Raiders make for the gate and, once that has fallen, for the castle. */
const prize = (map: iso.IsoMap) =>
  iso.structureAt(map, town(0, 7)) ?? (iso.structureAt(map, town(0, 0)) as iso.Footprint);

/** Scouts explore and fetch chests. Raiders, and others with nothing to do, chase a foe. */
function plan(game: Kingdom): Kingdom {
  const foes = iso.findTargets(game, { radius: 7 });
  const { chests } = iso.knownMap(game, 'player');
  const orders = [...game.units.ids].flatMap((unit, slot): iso.UnitOrder[] => {
    const { kind, state, x, y, attackRange } = describe(game, unit);
    const chest = kind === 'rider' && chests.find((it) => Math.hypot(it.x - x, it.y - y) < 8);
    if (chest) return [{ unit, nearest: [chest] }];
    if (kind === 'rider' && state === 'idle') return [{ unit, explore: true }];
    const isFree = state === 'idle' || (kind === 'raider' && state !== 'stuck');
    if (isFree && foes[slot] >= 0) return [{ unit, follow: foes[slot], range: attackRange }];
    return kind === 'raider' ? [{ unit, to: prize(game.map) }] : [];
  });
  return { ...game, units: iso.sendUnits(game.units, orders) };
}

/** Units strike the foes that they have caught, and towers the nearest. */
function fight(game: Kingdom): Kingdom {
  const { map, units } = game;
  const health = units.numbers.health.slice();
  for (const id of units.ids) {
    const { state, side, following = id } = describe(game, id);
    const prey = state === 'near' && iso.describeUnit(units, following);
    if (prey && prey.side !== side) health[units.ids.indexOf(following)] -= 5;
  }
  for (const [i, foe] of iso.findTargets(game, { radius: 6, from: 'buildings' }).entries())
    if (foe >= 0 && map.buildings[i].kind === 'tower') health[units.ids.indexOf(foe)] -= 2;
  const dead = units.ids.filter((_, slot) => health[slot] <= 0);
  return { ...game, units: iso.removeUnits(iso.setUnitNumbers(units, { health }), dead) };
}

/** Each raider beside the gate batters it, and each beside the castle steals gold. */
function besiege(game: Kingdom): Kingdom {
  const { x, y, width, height, kind, health = 0 } = prize(game.map) as iso.Tile & typeof GATE;
  const rect = { x: x - 1, y: y - 1, width: width + 2, height: height + 2 };
  const blows = iso.findUnits(game, { rect, side: 'enemy' }).length;
  if (kind === 'castle' || blows === 0) return earn(game, -blows);
  const map = iso.changeBuilding(game.map, { x, y }, { health: health - 3 * blows });
  return { ...game, map: health > 3 * blows ? map : iso.removeBuilding(map, { x, y }) };
}

/** Each minute, every stronghold sends a band that is larger than the last. */
function raid(game: Kingdom): Kingdom {
  const size = Math.min(2 + Math.floor(game.tick / 1200), 9);
  const band = game.map.strongholds.flatMap(({ x, y }) =>
    Array.from({ length: size }, (_, i) => ({ ...RAIDER, x: x - 4 + i, y: y + 5 })),
  );
  return { ...game, units: iso.addUnits(game.units, band) };
}

/** The game's rules, which run 20 times a second. */
function onTick(before: Kingdom, events: readonly iso.UnitEvent[]): Kingdom {
  let game = events.reduce((it, { gold = 0 }) => earn(it, gold), before);
  if (game.tick % 1200 === 1) game = raid(game);
  return game.tick % 10 ? game : plan(besiege(fight(game)));
}

function hire(unit: typeof GUARD): void {
  const units = iso.addUnits(game.units, [{ ...unit, ...town(0, 4) }]);
  if (game.data.gold >= PRICES.hire) game = earn({ ...game, units }, -PRICES.hire);
}

let game = found(7);
const screen = await createGameScreen({
  game,
  veto: ({ type }) => game.data.gold < PRICES[type] && `That costs ${PRICES[type]} gold`,
  onCommand(command) {
    game = earn(iso.applyCommand(game, command).game, -(PRICES[command.type] ?? 0));
  },
  buttons: {
    'Guard 40': () => hire(GUARD),
    'Ranger 40': () => hire(RANGER),
    'Tower 60': { type: 'build', ...TOWER },
    'Gate 60': { type: 'build', ...GATE },
    'Wall 20': { type: 'wall' },
    'Road 5': { type: 'road' },
    Save: () => set('kingdom', saveGame(game)),
    async Load() {
      const bytes = await get('kingdom');
      if (bytes) game = loadGame(bytes);
    },
  },
});
screen.app.ticker.add(({ deltaMS }) => {
  ({ game } = iso.advanceGame(game, { seconds: deltaMS / 1000, onTick }));
  screen.show({ game, status: `${game.data.gold} gold` });
});
