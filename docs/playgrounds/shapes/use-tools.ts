import { findPart, type Point, SHAPE_LIMITS, type Shape } from '@x/lba-shapes';
import { type ComputedRef, computed, type Ref, shallowRef } from 'vue';
import { drawing, moving, removing, type Selection, type Settings } from './editing';
import type { Camera } from './use-camera';
import type { Gestures } from './use-gestures';
import type { Work } from './use-work';

/** What a click would act on, and where it would put a point. */
interface Aim {
  readonly part: Selection;
  readonly at: Point;
}

export interface Tools extends Gestures {
  /** The open shape, with a point that is being dragged where it would land. */
  readonly shown: ComputedRef<Shape>;
  readonly aim: ComputedRef<Aim | undefined>;
  onKey(event: KeyboardEvent): void;
}

const GRAB_PIXELS = { mouse: 10, touch: 22 };
const ARROWS: Record<string, Point | undefined> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** Turns clicks, drags and keys on the drawing board into edits. */
export function useTools(work: Work, settings: Ref<Settings>, camera: Camera): Tools {
  const { shape, selection } = work;
  const pointer = shallowRef<PointerEvent>();
  const dragged = shallowRef<{ point: number; at: Point }>();

  /** The nearest grid crossing or, with Alt or without snapping, whole position. */
  function snap(event: PointerEvent): Point {
    const step = settings.value.isSnapping && !event.altKey ? settings.value.grid : 1;
    const limit = Math.floor(SHAPE_LIMITS.maxCoordinate / step);
    const round = (value: number): number =>
      Math.min(Math.max(Math.round(value / step), -limit), limit) * step + 0;
    const { x, y } = camera.locate(event);
    return { x: round(x), y: round(y) };
  }

  function aimOf(event: PointerEvent): Aim {
    const { tool, isSnapping } = settings.value;
    const [exact, snapped] = [camera.locate(event), snap(event)];
    let radius =
      GRAB_PIXELS[event.pointerType === 'mouse' ? 'mouse' : 'touch'] * camera.unitsPerPixel.value;
    // The pen takes no notice of lines, and goes to a crossing if that is nearer than any point.
    if (tool === 'Draw' && isSnapping && !event.altKey) {
      radius = Math.min(radius, Math.hypot(exact.x - snapped.x, exact.y - snapped.y) + 1);
    }
    const among = tool === 'Draw' ? { ...shape.value, lines: [] } : shape.value;
    const part: Selection = findPart(among, exact, radius) ?? {};
    const free = tool === 'Draw' ? snapped : { x: Math.round(exact.x), y: Math.round(exact.y) };
    return { part, at: shape.value.points[part.point ?? -1] ?? free };
  }

  function moveTo(point: number, to: Point): void {
    // Undo may have taken the point away in the middle of a drag.
    if (point < shape.value.points.length) work.edit(moving(point, to, settings.value.mirror));
  }

  function onKey(event: KeyboardEvent): void {
    const { key, shiftKey } = event;
    const { points } = shape.value;
    const { point } = selection.value;
    const arrow = ARROWS[key];
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (arrow && point !== undefined) {
      const step = shiftKey ? 10 : 1;
      moveTo(point, { x: points[point].x + arrow.x * step, y: points[point].y + arrow.y * step });
    } else if ((key === 'n' || key === 'p') && points.length) {
      const next = key === 'n' ? (point ?? -1) + 1 : (point ?? 0) + points.length - 1;
      selection.value = { point: next % points.length };
    } else if (key === 'Delete' || key === 'Backspace') work.edit(removing(selection.value));
    else if (key === 'Escape') selection.value = {};
    else return;
    event.preventDefault();
  }

  return {
    onKey,
    shown: computed(() => {
      const { point = Infinity, at } = dragged.value ?? {};
      return at && point < shape.value.points.length
        ? moving(point, at, settings.value.mirror)(shape.value).shape
        : shape.value;
    }),
    aim: computed(() =>
      dragged.value ? { part: {}, at: dragged.value.at } : pointer.value && aimOf(pointer.value),
    ),
    hover(event) {
      pointer.value = event;
    },
    click(event) {
      const { tool, mirror } = settings.value;
      // It acts on what was shown, though the pointer may have strayed a little since.
      const { part, at } = aimOf(pointer.value ?? event);
      if (tool === 'Move') selection.value = part;
      else
        work.edit(tool === 'Erase' ? removing(part) : drawing(selection.value.point, at, mirror));
    },
    grab(event) {
      const { part, at } = aimOf(event);
      if (settings.value.tool !== 'Move' || part.point === undefined) return false;
      selection.value = part;
      dragged.value = { point: part.point, at };
      return true;
    },
    drag(event) {
      dragged.value &&= { ...dragged.value, at: snap(event) };
    },
    drop(isCalledOff) {
      if (dragged.value && !isCalledOff) moveTo(dragged.value.point, dragged.value.at);
      dragged.value = undefined;
    },
  };
}
