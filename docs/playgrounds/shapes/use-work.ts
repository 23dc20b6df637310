import type { Shape } from '@x/lba-shapes';
import { type ComputedRef, computed, type Ref, ref, shallowRef } from 'vue';
import { attempt } from '../shared/messages';
import { type History, useHistory } from '../shared/use-history';
import type { Edit, Selection } from './editing';
import type { ShapeFile } from './shape-files';

/** The shape that is shown, and what is selected in it. */
type Focus = readonly [current: number, selection: Selection];

export interface Opened {
  readonly file: ShapeFile;
  /** The file as it was opened, before any edit. */
  readonly origin: ShapeFile;
}

/** Undo goes back to the focus `before` a step, so a pen stays down. Redo goes to the one `after`. */
interface Step extends Opened {
  readonly before: Focus;
  readonly after: Focus;
}

/** The open file, with every change to it as a step that can be undone. */
export interface Work extends Pick<History<Step>, 'canUndo' | 'canRedo' | 'undo' | 'redo'> {
  readonly opened: ComputedRef<Opened>;
  readonly file: ComputedRef<ShapeFile>;
  readonly shape: ComputedRef<Shape>;
  readonly current: Ref<number>;
  readonly selection: Ref<Selection>;
  show(current: number, selection?: Selection): void;
  /** Goes on to another file, which gets a draft of its own. */
  open(file: ShapeFile): void;
  change(file: ShapeFile, current?: number, selection?: Selection): void;
  /** Puts a shape at a number, which may be the next free one, and shows it. */
  put(current: number, shape: Shape, selection?: Selection): void;
  edit(edit: Edit): void;
}

export function useWork(first: ShapeFile): Work {
  const history = useHistory<Step>({ file: first, origin: first, before: [0, {}], after: [0, {}] });
  const file = computed(() => history.state.value.file);
  const origin = computed(() => history.state.value.origin);
  const opened = computed(() => ({ file: file.value, origin: origin.value }));
  const current = ref(0);
  const selection = shallowRef<Selection>({});
  const shape = computed(() => file.value.shapes[current.value]);

  function show(number: number, selected: Selection = {}): void {
    current.value = Math.min(number, file.value.shapes.length - 1);
    selection.value = selected;
  }

  function record(next: Opened, after: Focus): void {
    const before = [current.value, selection.value] as const;
    if (next.file !== file.value) history.record({ ...next, before, after });
    show(...after);
  }

  function change(next: ShapeFile, number = current.value, selected: Selection = {}): void {
    record({ file: next, origin: origin.value }, [number, selected]);
  }

  function put(number: number, replacement: Shape, selected?: Selection): void {
    const { shapes } = file.value;
    const isSame = replacement === shapes[number];
    const next = isSame
      ? file.value
      : { ...file.value, shapes: shapes.toSpliced(number, 1, replacement) };
    change(next, number, selected);
  }

  return {
    ...{ opened, file, shape, current, selection, show, change, put },
    open: (next) => record({ file: next, origin: next }, [0, {}]),
    canUndo: history.canUndo,
    canRedo: history.canRedo,
    edit(edit) {
      attempt('Cannot make this change', () => {
        const edited = edit(shape.value);
        put(current.value, edited.shape, edited.selection ?? selection.value);
      });
    },
    undo() {
      if (!history.canUndo.value) return;
      const { before } = history.state.value;
      history.undo();
      show(...before);
    },
    redo() {
      if (!history.canRedo.value) return;
      history.redo();
      show(...history.state.value.after);
    },
  };
}
