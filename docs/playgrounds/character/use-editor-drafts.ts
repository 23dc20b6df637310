import { defaultRules, type PointsRecord, type Rules } from '@x/wgw';
import { fromJson, toJson } from '@x/wgw/json';
import { computed, onUnmounted, toRef } from 'vue';
import { type Drafts, useDrafts } from '../shared/drafts/use-drafts';
import { language } from '../shared/words';
import type { Editor, Work } from './editor';
import { labelOf } from './party';
import { fetchSample } from './samples';

/** Characters are kept as their JSON, which every later release reads. */
interface Packed {
  readonly open: readonly {
    json: string;
    stem?: string;
    record?: PointsRecord;
    isSaved: boolean;
  }[];
  readonly rules: Partial<Rules>;
}

const NAMES_IN_LABEL = 4;

/** A draft is a group: all the open characters, with their rules. Opening a file adds to it. */
export function useEditorDrafts(editor: Editor): Drafts {
  language.value = navigator.language.startsWith('pl') ? 'pl' : 'en';
  onUnmounted(() => {
    language.value = 'en';
  });

  /** A download is no edit, yet it should be remembered. */
  const downloaded = computed({
    get: () => editor.work.open.map(({ character }) => editor.saved.has(character)),
    set(flags) {
      for (const [i, { character }] of editor.work.open.entries()) {
        if (flags[i]) editor.saved.add(character);
      }
    },
  });

  return useDrafts<Work, Packed>('character', {
    async restore(packed) {
      const stored = packed?.open ?? [{ json: toJson(await fetchSample()), isSaved: true }];
      const open = stored.map(({ json, isSaved, ...rest }) => {
        const character = fromJson(json);
        if (isSaved) editor.saved.add(character);
        return { ...rest, character };
      });
      editor.history.reset({ open, rules: { ...defaultRules, ...packed?.rules }, changed: 0 });
      if (!packed) editor.sample = editor.character;
    },
    work: () => editor.work,
    origin: () => editor,
    pack: ({ open, rules }) => ({
      open: open.map(({ character, ...rest }) => ({
        ...rest,
        json: toJson(character),
        isSaved: editor.saved.has(character),
      })),
      rules,
    }),
    describe({ open }) {
      const names = open.slice(0, NAMES_IN_LABEL).map((it) => labelOf(it, editor));
      const kinds = open.map(({ character }) => `${character.race} ${character.profession}`.trim());
      return {
        label: names.join(', ') + (open.length > names.length ? '…' : ''),
        summary: [
          `${editor.words.characters}: ${open.length}`,
          ...[...new Set(kinds.filter(Boolean))].slice(0, NAMES_IN_LABEL),
        ].join(' · '),
      };
    },
    view: { current: toRef(editor, 'current'), language, downloaded },
  });
}
