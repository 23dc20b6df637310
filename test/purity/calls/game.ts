import { advanceGame, createGame, createMap, placeBuilding, sendUnits } from '@x/iso-map';
import { saveGame } from '@x/iso-map/save';
import { options } from '../mark';

const setup = () => ({
  map: { ...createMap({ width: 30, height: 12 }), castle: { x: 4, y: 4 } },
  units: [
    { x: 9, y: 9, speed: 3 },
    { x: 14, y: 9, speed: 2, side: 'red', moves: 'flier' },
  ],
  moves: { flier: { flies: true } },
});

/** In mid-chase, and with an edit that it has yet to catch up with. */
function game() {
  const start = createGame({ ...setup(), data: { gold: 3 } });
  const units = sendUnits(start.units, [{ unit: 0, follow: 1 }]);
  const later = advanceGame({ ...start, units }, { seconds: 0.32 }).game;
  const hut = { kind: 'hut', x: 27, y: 1, width: 2, height: 2, side: 'blue' };
  return { ...later, map: placeBuilding(later.map, hut) };
}

export default {
  createGame: () => [options(setup())],
  advanceGame: () => [game(), options({ seconds: 0.2 })],
  applyCommand: () => [game(), { type: 'move', side: 'player', units: [0], to: { x: 20, y: 3 } }],
  knownMap: () => [game(), 'red'],
  unitPathfinder: () => [game(), 1],
  unitPoses: () => [game(), options({ seenBy: 'player' })],
  findUnits: () => [game(), options({ side: 'red' })],
  findTargets: () => [game(), options({ radius: 9 })],
  structureAt: () => [game().map, { x: 4.2, y: 4 }],
  saveGame: () => [game()],
  checksumGame: () => [game()],
  loadGame: () => [saveGame(game()), options({ treasureSense: true })],
};
