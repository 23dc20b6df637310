import { dirname, resolve } from 'node:path';
import { findCutOff, type IsoMap, isOnMap, type Tile, terrainTypeAt } from '@x/iso-map';
import { describeAssumptions, type TiledImport } from '@x/iso-map/tiled';
import { flag, text } from '../command/options';
import { defineVerb } from '../command/verb';
import { statsOf } from '../files/folder';
import { type Line, section } from '../terminal/print';
import { noteWarning } from '../terminal/problems';
import { countCutOff, homeOf } from './cut-off';
import { readSource } from './read';
import { TILED_OPTIONS } from './tiled-options';
import { formatTile, parseTile } from './tiles';

/** A list of places names this many. The JSON has them all. */
const SHOWN = 8;

export default defineVerb({
  summary:
    'Say what is cut off and what was assumed, and exit with 1 if the level cannot be played',
  operands: ['FILE'],
  options: {
    from: text(
      'TILE',
      'Where walks start (default: the castle, the first start, or a spawn point)',
    ),
    boats: flag('What cannot be walked to is only noted'),
    ...TILED_OPTIONS,
  },
  examples: ['iso-map check level.tmx', 'iso-map check level.tmx --from 12,30 --strict --json'],
  async run([file], options) {
    // It reports what a strict import would refuse, and all else besides.
    const { map, tiled } = await readSource(file, { ...options, strict: false }, { isQuiet: true });
    const from = options.from
      ? parseTile(map, options.from, '--from')
      : (homeOf(map) ?? (tiled && findSpawn(tiled.imported)));
    const cutOff = from ? findCutOff(map, { from }) : null;
    const lost = cutOff ? countCutOff(cutOff) : '';
    const { assumptions = [], unusedObjects = [] } = tiled?.imported ?? {};
    const objects = from && tiled ? findLostObjects(tiled.imported, from) : [];

    const problems = [
      ...findStartProblems(map, from),
      ...(lost && !options.boats ? [`${lost} cannot be walked to`] : []),
      ...assumptions.flatMap(({ file }) => (file ? [`the tileset ${file} is missing`] : [])),
      ...unusedObjects
        .filter(({ reason }) => reason === 'missing-template')
        .map(({ id, layer }) => `the template of object ${id} in "${layer}" is missing`),
    ];
    const leftOut = unusedObjects.filter(
      ({ reason }) => reason === 'off-map' || reason === 'duplicate',
    );
    const pictures = tiled?.imported.art.images.filter((path) => isMissing(file, path)) ?? [];
    if (problems.length) process.exitCode = 1;
    if (assumptions.length || leftOut.length || (objects.length && !options.boats)) noteWarning();

    const verdict: Line = problems.length
      ? { text: `${file} cannot be played`, style: 'red' }
      : `${file} can be played`;
    const share = cutOff && from && (100 * cutOff.reachableShare).toFixed(1);
    return {
      data: {
        isPlayable: !problems.length,
        problems,
        from,
        cutOff: cutOff && { ...cutOff, objects },
        assumptions,
        leftOut,
        missingPictures: pictures,
      },
      lines: [
        verdict,
        ...(share ? [`${share}% of its land can be walked to from ${formatTile(from)}`] : []),
        ...section('Problems', problems),
        ...section('Cut off', [
          ...listPlaces('Starts', cutOff?.starts),
          ...listPlaces('Strongholds', cutOff?.strongholds),
          ...listPlaces('Chests', cutOff?.chests),
          ...listPlaces('Other objects', objects),
        ]),
        ...section('Missing pictures', pictures),
        ...section('Assumed', summarize(assumptions)),
        ...section(
          'Left out',
          leftOut.map(({ id, layer, reason }) => `object ${id} in "${layer}" (${reason})`),
        ),
      ],
    };
  },
});

/** An object that is named as the player's, or else any spawn point. */
function findSpawn({ map, objects }: TiledImport): Tile | undefined {
  const named = (pattern: RegExp): Tile | undefined =>
    objects.find((it) => isOnMap(map, it) && pattern.test(`${it.class} ${it.name}`));
  const spawn = named(/player|hero/i) ?? named(/spawn|start/i);
  return spawn && { x: spawn.x, y: spawn.y };
}

function isMissing(file: string, path: string): boolean {
  return !/^[a-z]{2,}:/i.test(path) && !statsOf(resolve(dirname(file), path))?.isFile();
}

function findStartProblems(map: IsoMap, from: Tile | undefined): string[] {
  if (!from) return ['it has no castle, start or spawn point. Add one, or give --from'];
  const { name, cost } = terrainTypeAt(map, from);
  return cost === null ? [`its start, ${formatTile(from)}, is on ${name}`] : [];
}

/** The objects with a class of the game's own, such as spawn points, that no walk reaches. */
function findLostObjects(
  { map, objects, unusedObjects }: TiledImport,
  from: Tile,
): readonly Tile[] {
  const own = new Set(
    unusedObjects.filter(({ reason }) => reason === 'unknown-class').map(({ id }) => id),
  );
  const marks = objects
    .filter(
      (object) =>
        own.has(object.id) && object.class && object.shape !== 'tile' && isOnMap(map, object),
    )
    .map(({ id, class: className, x, y }) => ({ id, class: className, x, y, gold: 0 }));
  // Each is reached as a chest on its tile would be.
  const { chests } = findCutOff({ ...map, chests: marks, strongholds: [] }, { from });
  return chests.map(({ gold: _, ...object }) => object);
}

function listPlaces(title: string, tiles: readonly Tile[] = []): string[] {
  const more = tiles.length > SHOWN ? ` and ${tiles.length - SHOWN} more` : '';
  return tiles.length
    ? [`${title}: ${tiles.slice(0, SHOWN).map(formatTile).join(' ')}${more}`]
    : [];
}

/** A line for each kind. */
function summarize(assumptions: TiledImport['assumptions']): string[] {
  const kinds = [...new Set(assumptions.map(({ kind }) => kind))];
  return kinds.map((kind) => describeAssumptions(assumptions.filter((one) => one.kind === kind)));
}
