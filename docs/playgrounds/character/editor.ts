import {
  type Character,
  createCharacter,
  defaultRules,
  type FieldValue,
  type Finding,
  type PointsRecord,
  type RecordOptions,
  type RuleOptions,
  type Rules,
  setField,
  validateCharacter,
} from '@x/wgw';
import { computed, type InjectionKey, inject, provide, shallowReactive } from 'vue';
import { type History, useHistory } from '../shared/use-history';
import { language } from '../shared/words';
import { WORDS, type Words } from './words';

export interface OpenCharacter {
  readonly character: Character;
  /** The name of its file without the extension, if it came from one. */
  readonly stem?: string;
  /** What has been awarded on this page. */
  readonly record?: PointsRecord;
}

/** All that Undo brings back. */
export interface Work {
  readonly open: readonly OpenCharacter[];
  readonly rules: Rules;
  /** Which of the open characters the last step changed. */
  readonly changed: number;
}

/** The open characters and their history, which every part of the page shares. */
export interface Editor {
  /** Which of the open characters is shown. */
  current: number;
  showLimits: boolean;
  /** The sample as it was loaded, which gives way to the user's own characters. */
  sample?: Character;
  /** Characters as they were opened or downloaded. */
  readonly saved: Set<Character>;
  readonly history: History<Work>;
  readonly work: Work;
  readonly character: Character;
  readonly settings: RuleOptions;
  /** The settings, with the shown character's record. */
  readonly recorded: RecordOptions;
  readonly words: Words;
  readonly findings: readonly Finding[];
  /** Makes one step to undo. Steps in a row with one `gesture`, such as typing a name, merge. */
  change(changes: Partial<Work>, gesture?: unknown): void;
  replace(character: Character, gesture?: unknown): void;
  set(path: string, value: FieldValue, gesture?: unknown): void;
  travel(direction: 'undo' | 'redo'): void;
}

const EDITOR: InjectionKey<Editor> = Symbol('editor');

export function provideEditor(): Editor {
  const open = [{ character: createCharacter() }];
  const history = useHistory<Work>({ open, rules: defaultRules, changed: 0 });
  const findings = computed(() => validateCharacter(editor.character, editor.settings));

  const editor: Editor = shallowReactive<Editor>({
    current: 0,
    showLimits: false,
    saved: shallowReactive(new Set()),
    history,
    get work() {
      return history.state.value;
    },
    get character() {
      return editor.work.open[editor.current].character;
    },
    get settings() {
      return { ...editor.work.rules, language: language.value };
    },
    get recorded() {
      return { ...editor.settings, record: editor.work.open[editor.current].record };
    },
    get words() {
      return WORDS[language.value];
    },
    get findings() {
      return findings.value;
    },
    change(changes, gesture) {
      history.record({ ...editor.work, changed: editor.current, ...changes }, gesture);
      show(editor.work.changed);
    },
    replace(character, gesture) {
      const { work, current } = editor;
      const open = work.open.with(current, { ...work.open[current], character });
      editor.change({ open }, gesture);
    },
    set(path, value, gesture) {
      editor.replace(setField(editor.character, path, value, editor.settings), gesture);
    },
    travel(direction) {
      const from = editor.work;
      history[direction]();
      if (editor.work !== from) show((direction === 'undo' ? from : editor.work).changed);
    },
  });

  function show(index: number): void {
    editor.current = Math.min(index, editor.work.open.length - 1);
  }

  provide(EDITOR, editor);
  return editor;
}

export function useEditor(): Editor {
  return inject(EDITOR) as Editor;
}
