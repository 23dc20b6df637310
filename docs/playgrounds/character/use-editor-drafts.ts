import { defaultRules, type Rules } from '@x/wgw';
import { fromJson, toJson } from '@x/wgw/json';
import { computed, onUnmounted, toRefs } from 'vue';
import { type Drafts, useDrafts } from '../shared/drafts/use-drafts';
import { language } from '../shared/words';
import type { Editor, OpenCharacter, Work } from './editor';
import { labelOf } from './party';
import { fetchSample } from './samples';

/** Characters are kept as their JSON, which every later release reads. */
interface Packed {
  readonly open: readonly (Omit<OpenCharacter, 'id' | 'character'> & {
    /** The first release stored none. */
    id?: string;
    json: string;
    isSaved: boolean;
  })[];
  readonly entries?: Work['entries'];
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

  const { current, showLimits, templates, ticks, award } = toRefs(editor);
  return useDrafts<Work, Packed>('character', {
    async restore(packed) {
      const stored: Packed['open'] = packed?.open ?? [
        { json: toJson(await fetchSample()), isSaved: true },
      ];
      const open = stored.map(({ json, isSaved, ...rest }, i) => {
        const character = fromJson(json);
        if (isSaved) editor.saved.add(character);
        return { id: `${i}`, ...rest, character };
      });
      const rules = { ...defaultRules, ...packed?.rules };
      editor.history.reset({ open, rules, entries: packed?.entries ?? [], changed: 0 });
      if (!packed) editor.sample = editor.character;
    },
    work: () => editor.work,
    origin: () => editor,
    pack: ({ open, rules, entries }) => ({
      open: open.map(({ character, ...rest }) => ({
        ...rest,
        json: toJson(character),
        isSaved: editor.saved.has(character),
      })),
      rules,
      entries,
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
    view: { current, showLimits, templates, ticks, award, language, downloaded },
  });
}
