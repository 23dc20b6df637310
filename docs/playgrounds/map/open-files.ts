import { FormatError } from '@x/iso-map';
import type { OpenedFile } from '../shared/files';
import { notify } from '../shared/messages';
import { openEach } from '../shared/wrong-files';
import { foundKingdom, loadKingdom } from './game/kingdom';
import type { Session } from './session';
import { fileNameOf, importSource, type TiledSource } from './tiled/source';

const reader = {
  opens: 'saved games and maps, and Tiled maps with their tilesets, templates and pictures',
  explain(error: Error): string | undefined {
    const code = error instanceof FormatError && error.code;
    if (code === 'unsupported-orientation') return 'Its cells are neither squares nor diamonds.';
    if (code === 'unsupported-version') return 'A newer release saved it.';
    return code === 'bad-xml' || code === 'bad-json'
      ? 'The file is cut short, or its text is damaged.'
      : undefined;
  },
};

/** Mostly by what it holds, since a tileset and a map may both be called `.json`. */
function kindOf({ name, bytes }: OpenedFile): 'save' | 'map' | 'part' {
  if (/\.(png|jpe?g|gif|webp|bmp|svg)$/i.test(name)) return 'part';
  const text = new TextDecoder().decode(bytes).replaceAll('\0', '');
  if (text.startsWith('ISO')) return 'save';
  const isPart = /<tileset|<template|"(tilecount|tiles|imagewidth|object)"/.test(text);
  return isPart && !/<map\b|"layers"/.test(text) ? 'part' : 'map';
}

/** Each map opens as an undo step. A tileset, a template or a picture serves the maps with it, before it and after it. */
export function createOpener(session: Session): (files: readonly OpenedFile[]) => Promise<void> {
  const parts: Record<string, Uint8Array> = {};

  /** A broken tileset gets the blame itself, and the map opens without it. */
  async function openTiled(tiled: TiledSource, show: (tiled: TiledSource) => void): Promise<void> {
    try {
      show(tiled);
    } catch (error) {
      const part = error instanceof FormatError && error.file && fileNameOf(error.file);
      if (!part || !tiled.parts[part]) throw error;
      const { [part]: bytes, ...others } = tiled.parts;
      delete parts[part];
      await openEach([{ name: part, bytes } as OpenedFile], reader, () => Promise.reject(error));
      await openTiled({ ...tiled, parts: others }, show);
    }
  }

  return async (files) => {
    const added = files.filter((file) => kindOf(file) === 'part');
    const others = files.filter((file) => !added.includes(file));
    for (const { name, bytes } of added) parts[name] = bytes;
    const before = session.world.value;
    let opened = 0;
    await openEach(others, reader, async (file) => {
      const name = file.name.replace(/\.\w+$/, '');
      const onLeftOut = (): void =>
        notify(`Another game saved ${file.name}, so only its map was opened.`);
      if (kindOf(file) === 'save') session.start({ name }, loadKingdom(file.bytes, onLeftOut));
      else {
        await openTiled({ bytes: file.bytes, parts: { ...parts }, mapping: {} }, (tiled) =>
          session.start({ name, tiled }, foundKingdom(importSource(tiled).map)),
        );
      }
      opened++;
    });
    if (opened > 1) notify(`Opened ${opened} maps. Undo goes back through them.`);
    if (opened || !added.length) return;

    const { tiled } = before;
    if (tiled && added.some((file) => mentions(tiled, file.name))) {
      await openTiled({ ...tiled, parts: { ...tiled.parts, ...parts } }, session.reread);
    } else {
      notify(
        `Kept ${added.map((file) => file.name).join(', ')} for the next Tiled map that you open.`,
      );
    }
  };
}

function mentions({ bytes, parts }: TiledSource, name: string): boolean {
  return [bytes, ...Object.values(parts)].some((file) =>
    new TextDecoder().decode(file).includes(name),
  );
}
