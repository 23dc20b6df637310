import { importTiled, listTiledTiles, TILED_LIMITS, type TileInUse } from '@x/iso-map/tiled';
import { withFile } from '../command/errors';
import { force, refuse, text } from '../command/options';
import { defineVerb } from '../command/verb';
import { extensionOf, readInput } from '../files/input';
import { reportWritten, writeOutputs } from '../files/output';
import type { Output } from '../files/transaction';
import { section, table } from '../terminal/print';
import { readerBeside, toImportOptions } from './read-tiled';
import { writeStartingMapping } from './starting-mapping';
import { writeTileSheet } from './tile-sheet';
import { TILED_OPTIONS } from './tiled-options';

export default defineVerb({
  summary: "List a Tiled map's tiles, and all that its import assumes or leaves out",
  operands: ['FILE'],
  options: {
    'write-mapping': text(
      'FILE',
      'Write a mapping that says all that was assumed, to be corrected',
    ),
    sheet: text('FILE.html', 'Write a page that shows each tile in use with its key'),
    ...TILED_OPTIONS,
    force,
  },
  examples: [
    'iso-map tiles level.tmx',
    'iso-map tiles level.tmx --write-mapping terrain.json --sheet tiles.html',
    'iso-map tiles level.tmx --mapping terrain.json --json',
  ],
  async run([file], options) {
    const { 'write-mapping': mapping, sheet } = options;
    if (sheet && !['html', ''].includes(extensionOf(sheet)))
      refuse('--sheet', 'an .html file', sheet);
    const bytes = readInput(file, TILED_LIMITS.fileBytes, (bytes) => bytes);
    const settings = toImportOptions(file, options);
    const { assumptions, unusedLayers, unusedObjects, unusedKeys } = withFile(file, () =>
      importTiled(bytes, settings),
    );
    const tiles = listTiledTiles(bytes, settings);
    const outputs: Output[] = [];
    if (mapping) {
      const content = writeStartingMapping(assumptions, settings.mapping ?? {});
      outputs.push({ file: mapping, content, keeps: options.mapping });
    }
    if (sheet)
      outputs.push({
        file: sheet,
        content: writeTileSheet(tiles, describeUses, readerBeside(file)),
      });
    const written = outputs.length ? await writeOutputs(outputs, options) : [];
    const assumed = assumptions.map(({ count, message, layer }) => [count, message, layer ?? '']);
    const leftOut = [
      ...unusedLayers.map(({ name }) => `the layer "${name}"`),
      ...unusedObjects.map(({ id, layer, reason }) => `object ${id} in "${layer}" (${reason})`),
      ...unusedKeys.map((key) => `the mapping key "${key}"`),
    ];
    return {
      data: { tiles, assumptions, unusedLayers, unusedObjects, unusedKeys, written },
      lines: [
        ...table(tiles.map((tile) => [tile.key, tile.count, tile.className, describeUses(tile)])),
        ...section('Assumed', table(assumed)),
        ...section('Left out', leftOut),
        ...(written.length ? ['', ...reportWritten(written).lines] : []),
      ],
    };
  },
});

function describeUses({ layers }: TileInUse): string {
  const uses = layers.map(
    ({ name, terrain, blocked }) =>
      `${terrain ?? 'no terrain'}${blocked ? ', blocked' : ''} in "${name}"`,
  );
  return uses.join('; ');
}
