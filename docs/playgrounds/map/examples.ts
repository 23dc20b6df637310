import { stageBattle } from './game/battle';
import { foundKingdom } from './game/kingdom';
import type { Session } from './session';
import { importSource } from './tiled/source';
import tiles from './tiled/village.svg?raw';
import village from './tiled/village.tmx?raw';

export function openBattle({ start }: Session): void {
  start({ name: 'battle' }, stageBattle());
}

export function openVillage({ start }: Session): void {
  const [bytes, picture] = [village, tiles].map((text) => new TextEncoder().encode(text));
  const tiled = { bytes, parts: { 'village.svg': picture }, mapping: {} };
  start({ name: 'village', tiled }, foundKingdom(importSource(tiled).map));
}
