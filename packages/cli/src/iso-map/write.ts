import { dirname, join, parse, relative, sep } from 'node:path';
import { encodeGame, encodeMap } from '@x/iso-map/save';
import { UsageError, withFile } from '../command/errors';
import { choice, force, outputOption, required } from '../command/options';
import type { Report } from '../command/verb';
import { realPath } from '../files/names';
import { outputFormat, reportWritten, writeOutputs } from '../files/output';
import { checkOutputs } from '../files/plan';
import type { Output } from '../files/transaction';
import { warn } from '../terminal/problems';
import { progress } from '../terminal/progress';
import type { Source } from './read';

const FORMATS = ['isomap', 'isogame', 'tmj', 'tmx'] as const;

export const WRITE_OPTIONS = {
  output: required(outputOption('OUT', 'The file to write')),
  to: choice(FORMATS, "The format (default: OUT's extension, or isomap for -)"),
  force,
};

interface WriteOptions {
  readonly output: string;
  readonly to?: (typeof FORMATS)[number];
  readonly force: boolean;
}

/**
 * Checks the output first, so that a refusal does not wait for the map to be made. For a verb that
 * `onlyAdds` chests and strongholds, a Tiled map that was read is added to, and not exported anew.
 */
export async function writeMap(
  { output, to, force }: WriteOptions,
  makeMap: (isTiled: boolean) => Source | Promise<Source>,
  { onlyAdds = false } = {},
): Promise<Report> {
  const format = outputFormat(FORMATS, output, to ?? (output === '-' ? 'isomap' : undefined));
  const { dir, name } = parse(output === '-' ? 'map' : output);
  const imageName = `${name}.tileset.png`;
  const images = format === 'tmj' && output !== '-' ? [{ file: join(dir, imageName) }] : [];
  checkOutputs([{ file: output }, ...(onlyAdds ? [] : images)], { force });

  const { map, file, game, tiled } = await makeMap(format === 'tmj' || format === 'tmx');
  progress('Encoding the map');
  const write = async (main: Output, others: Output[] = []): Promise<Report> => {
    const written = await writeOutputs([...others, main], { force });
    if (game && format !== 'isogame') {
      warn(`${file}: only its map was written. An .isogame keeps its units, fogs and data too`);
    }
    return reportWritten(written);
  };
  if (format === 'isogame') {
    if (!game) throw new UsageError('only a saved game can be written as .isogame');
    const content = withFile(output, () => encodeGame({ ...game, map }));
    return write({ file: output, content, keeps: file });
  }
  if (format === 'isomap') {
    const content = withFile(output, () => encodeMap(map));
    return write({ file: output, content, keeps: game || tiled ? undefined : file });
  }
  const { addToTiled, exportTiled } = await import('@x/iso-map/tiled');
  if (onlyAdds && file && tiled) {
    const { bytes, imported } = tiled;
    const additions = {
      chests: map.chests.slice(imported.map.chests.length),
      strongholds: map.strongholds.slice(imported.map.strongholds.length),
      format,
      folder: output === '-' ? '' : relative(dir, dirname(file)).replaceAll(sep, '/'),
    };
    const content = withFile(file, () => addToTiled(bytes, imported, additions));
    return write({ file: output, content, keeps: file });
  }
  if (format === 'tmx') throw new UsageError('only scatter writes .tmx, from a .tmx. Write .tmj');
  const { tmj, png } = withFile(output, () => exportTiled(map, { imageName }));
  if (output === '-') warn(`${imageName} is not written when the map goes to standard output`);
  // A designer's art and layers are not in an export, so it may replace only an untouched one.
  const isOverExport =
    file &&
    tiled &&
    realPath(file) === realPath(output) &&
    tiled.bytes.toString() === exportTiled(tiled.imported.map, { imageName }).tmj;
  const pictures = images.map((it) => ({ ...it, content: png }));
  return write({ file: output, content: tmj, keeps: isOverExport ? file : undefined }, pictures);
}
