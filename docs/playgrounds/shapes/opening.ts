import { decodeShapes, type FormatError } from '@x/lba-shapes';
import { isModFile } from '@x/lba-shapes/mod';
import { replaceShape } from '@x/lba-shapes/svg';
import type { OpenedFile } from '../shared/files';
import { notify } from '../shared/messages';
import { openEach } from '../shared/wrong-files';
import { labelOf, readArchive, readLsh, SAMPLE_NAME, withMod, withOriginal } from './shape-files';
import type { Work } from './use-work';

/** In the order in which several files are taken: each kind builds on those before it. */
const KINDS = ['archive', 'lsh', 'mod', 'svg'] as const;
const OPENS = 'RESS.HQR, .lsh, .lbamod and SVG files';
const NOT_A_DRAWING = 'It is not an SVG drawing, or is cut short.';
const PLAIN_WORDS: Record<string, string | undefined> = {
  'not-lba2-ress': 'It is an archive, but not the RESS.HQR of Little Big Adventure 2.',
  'bad-xml': NOT_A_DRAWING,
  'not-svg': NOT_A_DRAWING,
  'wrong-base': 'It is a mod for another archive than the one that is open.',
};
/** For these, the library's message names what the user has to change. */
const TELLING = ['unsupported-content', 'empty-drawing', 'too-complex', 'clash', undefined];

export interface Destination {
  /** The shape that a drawing replaces. Further drawings are added as new shapes. */
  readonly shape?: number;
  /** Puts a `.lsh` into the open archive even if that is the sample. */
  readonly intoArchive?: boolean;
}

/** Opens, loads, applies or imports each file, as one step that can be undone. */
export async function openFiles(
  work: Work,
  files: OpenedFile[],
  to: Destination = {},
): Promise<void> {
  const ordered = KINDS.flatMap((kind) => files.filter((file) => kindOf(file) === kind));
  const firstDrawing = ordered.find((file) => kindOf(file) === 'svg');
  for (const opened of ordered) {
    const reader = { opens: OPENS, explain: (error: Error) => explain(error, opened.name) };
    const isFurther = to.shape !== undefined && opened !== firstDrawing;
    const shape = isFurther ? work.file.value.shapes.length : to.shape;
    await openEach([opened], reader, () => openFile(work, opened, { ...to, shape }));
  }
}

/** Takes the archive that mods are to be measured from. */
export function openOriginal(work: Work, original: OpenedFile): Promise<void> {
  const reader = {
    opens: "the game's RESS.HQR as an original",
    explain: (error: Error) => explain(error, original.name),
  };
  return openEach([original], reader, () => {
    work.change(withOriginal(work.file.value, original));
    notify(`Mods are now measured from ${original.name}.`);
  });
}

function openFile(work: Work, opened: OpenedFile, to: Destination): void {
  const kind = kindOf(opened);
  const file = work.file.value;
  if (kind === 'archive') {
    work.open(readArchive(opened, file));
    notify(`Opened ${opened.name} as a new draft. Earlier work stays under Drafts.`);
  } else if (kind === 'lsh') {
    if (file.archive && (to.intoArchive || file.name !== SAMPLE_NAME)) loadLsh(work, opened, to);
    else work.open(readLsh(file, opened));
  } else if (kind === 'mod') {
    const [modded, told] = withMod(file, opened);
    work.change(modded);
    notify(`${opened.name}: ${told}.`);
  } else if (to.shape === undefined) {
    notify(
      `${opened.name} replaced nothing. Drop it onto a shape or the board, or use Import SVG.`,
    );
  } else importSvg(work, opened, to.shape);
}

function loadLsh(work: Work, { name, bytes }: OpenedFile, to: Destination): void {
  const file = work.file.value;
  const loaded = decodeShapes(bytes);
  const merged = { ...file, shapes: [...loaded, ...file.shapes.slice(loaded.length)] };
  // It may cover edited shapes, so merely opening it leaves their draft as it is.
  if (to.intoArchive) work.change(merged);
  else work.open(merged);
  notify(`Loaded ${name} into ${file.name}: the first ${loaded.length} of its shapes.`);
}

function importSvg(work: Work, { name, bytes }: OpenedFile, number: number): void {
  const { shapes, palette } = work.file.value;
  const old = shapes[number] ?? work.shape.value;
  const { shape, notes } = replaceShape(old, bytes, { palette });
  work.put(number, shape);
  const told = [`${name} is now ${labelOf(number)}`, ...notes.map(({ message }) => message)];
  if (shapes[number] && shape.color !== old.color) {
    told.push(`The drawing changed its colour from ${old.color} to ${shape.color}`);
  }
  notify(`${told.join('. ')}.`);
}

function kindOf({ name, bytes }: OpenedFile): (typeof KINDS)[number] {
  if (isModFile(bytes) || /\.lbamod$/i.test(name)) return 'mod';
  if (/\.svg$/i.test(name)) return 'svg';
  return /\.lsh$/i.test(name) ? 'lsh' : 'archive';
}

function explain(error: Error, name: string): string | undefined {
  const { code, message } = error as FormatError;
  if (TELLING.includes(code)) return `${message}.`;
  // An archive has no signature, so only the name tells a damaged one from any other file.
  const isForeign = !/\.(hqr|lsh|lbamod|svg|bak\d*)$/i.test(name);
  return PLAIN_WORDS[code] ?? (isForeign ? 'It is a file of another kind.' : undefined);
}
