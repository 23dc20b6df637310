import {
  type Award,
  type CampaignEntry,
  type Character,
  createCharacter,
  defaultRules,
  type FieldValue,
  type Finding,
  isPlayed,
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
  /** Stays the same through every edit. */
  readonly id: string;
  readonly character: Character;
  /** The name of its file without the extension, if it came from one. */
  readonly stem?: string;
  /** Where its points beyond the rules' came from, if that is known. */
  readonly record?: PointsRecord;
  /** Its path in the campaign, if it has an entry there. */
  readonly file?: string;
  /** Whether it was rolled here. */
  readonly isNpc?: boolean;
}

/** All that Undo brings back. */
export interface Work {
  readonly open: readonly OpenCharacter[];
  readonly rules: Rules;
  /** The records of a campaign file and of closed characters. An open one's own is newer. */
  readonly entries: readonly CampaignEntry[];
  /** Which of the open characters the last step changed. */
  readonly changed: number;
}

/** The open characters and their history, which every part of the page shares. */
export interface Editor {
  /** Which of the open characters is shown. */
  current: number;
  showLimits: boolean;
  /** The ids of the templates that a new character starts from. */
  templates: { readonly race: string; readonly profession: string };
  /** Whom the user has put into the party or taken out of it, by id. */
  ticks: Readonly<Record<string, boolean>>;
  award: Required<Award>;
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
  /** Changes the shown character, or its record. */
  replace(changes: Partial<OpenCharacter>, gesture?: unknown): void;
  set(path: string, value: FieldValue, gesture?: unknown): void;
  travel(direction: 'undo' | 'redo'): void;
}

const EDITOR: InjectionKey<Editor> = Symbol('editor');

export function provideEditor(): Editor {
  const open = [{ id: '', character: createCharacter() }];
  const history = useHistory<Work>({ open, rules: defaultRules, entries: [], changed: 0 });
  const findings = computed(() => validateCharacter(editor.character, editor.recorded));

  const editor: Editor = shallowReactive<Editor>({
    current: 0,
    showLimits: false,
    templates: { race: '', profession: '' },
    ticks: {},
    award: { attributePoints: 0, skillPoints: 1, skillsToLearn: 0 },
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
      const { character, record } = editor.work.open[editor.current];
      // A template's author may set its counters by hand.
      return {
        ...editor.settings,
        record: isPlayed(character) || record?.earned ? record : undefined,
      };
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
    replace(changes, gesture) {
      const { work, current } = editor;
      const open = work.open.with(current, { ...work.open[current], ...changes });
      editor.change({ open }, gesture);
    },
    set(path, value, gesture) {
      const character = setField(editor.character, path, value, editor.settings);
      editor.replace({ character }, gesture);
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
