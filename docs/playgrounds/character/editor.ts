import {
  type Character,
  createCharacter,
  defaultRules,
  type FieldValue,
  type Finding,
  type Language,
  type Rules,
  recalculate,
  setField,
  validateCharacter,
} from '@x/wgw';
import { computed, type InjectionKey, inject, provide, shallowReactive } from 'vue';
import { WORDS, type Words } from './words';

/** The open character and its history, which every part of the page shares. */
export interface Editor {
  language: Language;
  rules: Rules;
  showLimits: boolean;
  character: Character;
  /** The character as it was last opened or downloaded. */
  saved: Character;
  /** Earlier characters, each with the path of the edit that replaced it. */
  history: readonly { character: Character; path?: string }[];
  readonly words: Words;
  readonly findings: readonly Finding[];
  load(character: Character): void;
  set(path: string, value: FieldValue): void;
  recalculate(): void;
  undo(): void;
}

const EDITOR: InjectionKey<Editor> = Symbol('editor');

export function provideEditor(): Editor {
  const blank = createCharacter();
  const findings = computed(() =>
    validateCharacter(editor.character, { ...editor.rules, language: editor.language }),
  );

  /** A run of edits to one field, such as typing a name, is one step to undo. */
  function change(character: Character, path?: string): void {
    if (!path || editor.history.at(-1)?.path !== path) {
      editor.history = [...editor.history, { character: editor.character, path }];
    }
    editor.character = character;
  }

  const editor: Editor = shallowReactive<Editor>({
    language: navigator.language.startsWith('pl') ? 'pl' : 'en',
    rules: defaultRules,
    showLimits: false,
    character: blank,
    saved: blank,
    history: [],
    get words() {
      return WORDS[editor.language];
    },
    get findings() {
      return findings.value;
    },
    load: (character) => Object.assign(editor, { character, saved: character, history: [] }),
    set: (path, value) => change(setField(editor.character, path, value, editor.rules), path),
    recalculate: () => change(recalculate(editor.character, editor.rules)),
    undo() {
      editor.character = editor.history.at(-1)?.character ?? editor.character;
      editor.history = editor.history.slice(0, -1);
    },
  });
  provide(EDITOR, editor);
  return editor;
}

export function useEditor(): Editor {
  return inject(EDITOR) as Editor;
}
