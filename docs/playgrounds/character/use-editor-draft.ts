import { defaultRules, type Language, type PointsRecord, type Rules } from '@x/wgw';
import { fromJson, toJson } from '@x/wgw/json';
import { onUnmounted, type Ref, ref } from 'vue';
import { type Drafts, useDraft } from '../shared/use-draft';
import { language } from '../shared/words';
import type { Editor } from './editor';
import { labelOf } from './party';
import { fetchSample } from './samples';

/** Characters are kept as their JSON, which every later release reads. */
interface Draft {
  readonly open: readonly {
    json: string;
    stem?: string;
    record?: PointsRecord;
    isSaved: boolean;
  }[];
  readonly current: number;
  readonly rules: Partial<Rules>;
  readonly language: Language;
}

/** `isReady` turns true once the draft or the sample is in the editor. */
export function useEditorDraft(editor: Editor): { drafts: Drafts; isReady: Ref<boolean> } {
  const isReady = ref(false);
  language.value = navigator.language.startsWith('pl') ? 'pl' : 'en';
  onUnmounted(() => {
    language.value = 'en';
  });

  async function sampleDraft(): Promise<Draft> {
    const open = [{ json: toJson(await fetchSample()), isSaved: true }];
    return { open, current: 0, rules: {}, language: language.value };
  }

  const drafts = useDraft<Draft>('character', {
    changes: () => [editor.work, editor.current, editor.saved.size, language.value],
    label: () => labelOf(editor.work.open[editor.current], editor),
    save: () => ({
      open: editor.work.open.map(({ character, stem, record }) => ({
        json: toJson(character),
        stem,
        record,
        isSaved: editor.saved.has(character),
      })),
      current: editor.current,
      rules: editor.work.rules,
      language: language.value,
    }),
    async restore(kept) {
      const draft = kept ?? (await sampleDraft());
      const open = draft.open.map(({ json, stem, record, isSaved }) => {
        const character = fromJson(json);
        if (isSaved) editor.saved.add(character);
        return { character, stem, record };
      });
      const rules = { ...defaultRules, ...draft.rules };
      editor.history.reset({ open, rules, changed: draft.current });
      editor.current = draft.current;
      if (!kept) editor.sample = editor.character;
      language.value = draft.language;
      isReady.value = true;
    },
  });
  return { drafts, isReady };
}
