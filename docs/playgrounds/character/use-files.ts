import {
  type Character,
  createCharacter,
  decodeWgw,
  diffCharacters,
  encodeWgw,
  fromTemplate,
  toTemplate,
  type Version,
} from '@x/wgw';
import { fromJson, toJson } from '@x/wgw/json';
import { toHtml, toMarkdown } from '@x/wgw/sheet';
import { onMounted, shallowReactive } from 'vue';
import sampleUrl from '../../examples/herbalist.wgw?url';
import { download, type OpenedFile } from '../shared/files';
import { useUnsavedGuard } from '../shared/use-unsaved-guard';
import type { Editor } from './editor';
import { explain } from './explain';

/** Opening and downloading. Each action leaves the character as it was if it fails. */
export interface Files {
  /** The file's name without its extension. */
  stem: string;
  encoding: string;
  version: Version | undefined;
  problem: string;
  open(file: OpenedFile): void;
  /** Reads the last file again, in the encoding now chosen. */
  reopen(): void;
  startBlank(): void;
  startFrom(template: OpenedFile): void;
  startFromSample(): void;
  saveWgw(): void;
  saveJson(): void;
  saveTemplate(): void;
  saveSheet(extension: 'html' | 'md'): void;
}

export function useFiles(editor: Editor): Files {
  const mayDiscard = useUnsavedGuard(
    () => editor.character !== editor.saved,
    () => editor.words.discard,
  );
  let opened: OpenedFile | undefined;
  let sample = editor.character;

  function attempt(lead: string, action: () => void): void {
    files.problem = '';
    try {
      action();
    } catch (error) {
      files.problem = `${lead}. ${explain(error, editor.language)}`;
    }
  }

  function replace(character: Character, source?: OpenedFile): void {
    if (!mayDiscard()) return;
    editor.load(character);
    opened = source;
    const stem = source?.name.replace(/\.\w+$/, '') ?? '';
    Object.assign(files, { stem, version: undefined, problem: '' });
  }

  function read({ name, bytes }: OpenedFile, use: (character: Character) => void): void {
    const { encoding } = files;
    attempt(`${editor.words.cannotOpen} ${name}`, () =>
      use(/\.json$/i.test(name) ? fromJson(bytes) : decodeWgw(bytes, { encoding })),
    );
  }

  function write(ending: string, action: (name: string) => void): void {
    const name = (files.stem || editor.character.name.trim() || editor.words.character) + ending;
    attempt(`${editor.words.cannotSave} ${name}`, () => action(name));
  }

  /** Asks before an older version drops anything. Returns whether the file holds everything. */
  function downloadWgw(name: string, character: Character): boolean {
    const bytes = encodeWgw(character, { version: files.version, allowLoss: true });
    const whole = decodeWgw(encodeWgw(character));
    const losses = diffCharacters(whole, decodeWgw(bytes), { language: editor.language }).filter(
      ({ path }) => path !== 'version',
    );
    const question = [editor.words.acceptLoss, ...losses.map(({ message }) => message)].join('\n');
    if (losses.length === 0 || confirm(question)) download(name, bytes);
    return losses.length === 0;
  }

  const files: Files = shallowReactive<Files>({
    stem: '',
    encoding: 'windows-1250',
    version: undefined,
    problem: '',
    open: (file) => read(file, (character) => replace(character, file)),
    reopen: () => opened && files.open(opened),
    startBlank: () => replace(createCharacter(editor.rules)),
    startFrom: (file) => read(file, (template) => replace(fromTemplate(template, editor.rules))),
    startFromSample: () => replace(fromTemplate(sample, editor.rules)),
    saveWgw: () =>
      write('.wgw', (name) => {
        if (downloadWgw(name, editor.character)) editor.saved = editor.character;
      }),
    saveJson: () =>
      write('.json', (name) => {
        download(name, toJson(editor.character));
        editor.saved = editor.character;
      }),
    saveTemplate: () =>
      write(`-${editor.words.template.toLowerCase()}.wgw`, (name) =>
        downloadWgw(name, toTemplate(editor.character, editor.rules)),
      ),
    saveSheet: (extension) =>
      write(`.${extension}`, (name) => {
        const toSheet = extension === 'html' ? toHtml : toMarkdown;
        download(name, toSheet(editor.character, { language: editor.language }));
      }),
  });

  onMounted(async () => {
    const herbalist = decodeWgw(await (await fetch(sampleUrl)).arrayBuffer());
    sample = { ...herbalist, description: [] };
    editor.load(herbalist);
  });
  return files;
}
