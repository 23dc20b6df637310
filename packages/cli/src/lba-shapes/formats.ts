import { FormatError } from '@x/lba-shapes';
import { checkFit, type EntryType, entryType } from '@x/lba-shapes/catalog';
import { FileError } from '../command/errors';
import { flag } from '../command/options';
import { extensionOf } from '../files/input';

export const anyDataOption = flag('Store the data as it is, even if it does not fit the slot');

/** What a file with such an extension must hold. */
const TYPES = new Map<string, EntryType>([
  ...(['bmp', 'flac', 'gif', 'jpeg', 'mp3', 'ogg', 'pcx', 'png', 'svg'] as const).map(
    (it) => [it, it] as const,
  ),
  ['jpg', 'jpeg'],
  ['lsh', 'shapes'],
  ['mid', 'midi'],
  ['midi', 'midi'],
  ['smk', 'video'],
  ['voc', 'creative_labs_audio'],
  ['wav', 'wave_audio'],
  ['xmi', 'midi'],
]);
/** Formats that we neither write nor know by their content. */
const OTHERS =
  /^(?:aac|aiff?|avif?|csv|dds|fbx|glb|gltf|html?|ico|json|lbamod|m4a|mkv|mov|mp4|obj|opus|pdf|psd|stl|tga|tiff?|webm|webp|xcf|xml|zip)$/;

/** Throws if the file's name promises a format that the data is not in. */
export function checkName(file: string, data: Uint8Array): void {
  const extension = extensionOf(file);
  const [promised, type] = [TYPES.get(extension), entryType(data)];
  if (promised ? promised === type : !OTHERS.test(extension)) return;
  const found = `${data.length} bytes of ${type ? `type ${type}` : 'no known type'}`;
  const problem = `The name promises a .${extension} file, but there is no conversion between that and ${found}`;
  throw new FormatError(
    'bad-magic',
    `${problem}. For the bytes as they are, use a name such as .bin`,
  );
}

/** Throws unless a file is what its name says, and fits in the place of the `old` content. */
export function checkData(file: string, data: Uint8Array, old?: Uint8Array | null): void {
  try {
    if (old) checkFit(old, data);
    checkName(file, data);
  } catch (error) {
    if (!(error instanceof FormatError)) throw error;
    throw new FileError(file, `${error.message}. Nothing was changed. To insist, add --any-data`);
  }
}
