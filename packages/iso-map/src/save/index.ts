export { decodeFog, encodeFog } from './fog-save';
export { checksumGame, type LoadGameOptions, loadGame, saveGame } from './game/game-save';
export { decodeGame, encodeGame, type GameParts, type SavedParts } from './game/parts-save';
export { decodeMap, encodeMap } from './map-save';
