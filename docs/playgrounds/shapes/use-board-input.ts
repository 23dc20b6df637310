import { movePoint, type Point, SHAPE_LIMITS, type Shape } from '@x/lba-shapes';
import { type Ref, ref, watchEffect } from 'vue';
import { type Edit, extending, joining, removing, type Selection, type Tool } from './editing';
import { pointNear, reachOf } from './view';

interface Board {
  readonly shape: () => Shape;
  readonly selection: Ref<Selection>;
  readonly tool: Ref<Tool>;
  readonly edit: (edit: Edit) => void;
}

interface BoardInput {
  /** How far from the origin the board shows. It holds still during a drag. */
  readonly reach: Ref<number>;
  readonly onPointerDown: (event: PointerEvent) => void;
  readonly onPointerMove: (event: PointerEvent) => void;
  readonly onRelease: () => void;
  readonly onKey: (event: KeyboardEvent) => void;
}

const ARROWS: Record<string, Point | undefined> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
const GRAB_PIXELS = { mouse: 10, touch: 22 };

/** Turns the pointer and the keys on the drawing board into edits. */
export function useBoardInput({ shape, selection, tool, edit }: Board): BoardInput {
  const reach = ref(0);
  /** Where the dragged point lies from the pointer, so that grabbing it does not move it. */
  const grip = ref<Point>();
  watchEffect(() => {
    if (!grip.value) reach.value = reachOf(shape());
  });

  const unitsPerPixel = ({ currentTarget }: PointerEvent): number =>
    (currentTarget as SVGSVGElement).getScreenCTM()?.inverse().a ?? 1;

  function locate(event: PointerEvent, offset: Point = { x: 0, y: 0 }): Point {
    const toShape = (event.currentTarget as SVGSVGElement).getScreenCTM()?.inverse();
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(toShape);
    const limit = Math.min(reach.value, SHAPE_LIMITS.maxCoordinate);
    const clamp = (value: number): number => Math.min(Math.max(Math.round(value), -limit), limit);
    return { x: clamp(x + offset.x), y: clamp(y + offset.y) };
  }

  function moveSelected(to: Point, gesture: unknown): void {
    const { point } = selection.value;
    if (point === undefined) return;
    const { x, y } = shape().points[point];
    if (x !== to.x || y !== to.y) edit({ apply: (old) => movePoint(old, point, to), gesture });
  }

  function draw(at: Point, point?: number): void {
    const from = selection.value.point;
    if (point === undefined) edit(extending(shape(), at, from));
    else if (from === undefined) selection.value = { point };
    else if (from === point) selection.value = {};
    else edit(joining(from, point));
  }

  function onPointerDown(event: PointerEvent): void {
    if (event.button !== 0 || !event.isPrimary) return;
    const at = locate(event);
    const radius = GRAB_PIXELS[event.pointerType === 'touch' ? 'touch' : 'mouse'];
    const point = pointNear(shape(), at, radius * unitsPerPixel(event));
    const { line } = (event.target as SVGElement).dataset;
    const hit: Selection = point >= 0 ? { point } : line ? { line: Number(line) } : {};
    if (tool.value === 'Draw') draw(at, hit.point);
    else if (tool.value === 'Erase') edit(removing(hit));
    else {
      selection.value = hit;
      if (point < 0) return;
      const { x, y } = shape().points[point];
      grip.value = { x: x - at.x, y: y - at.y };
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
    }
  }

  function onPointerMove(event: PointerEvent): void {
    if (grip.value && event.isPrimary) moveSelected(locate(event, grip.value), grip.value);
  }

  function onKey(event: KeyboardEvent): void {
    const { key, shiftKey } = event;
    const { points } = shape();
    const { point } = selection.value;
    const arrow = ARROWS[key];
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (arrow && point !== undefined) {
      const step = shiftKey ? 10 : 1;
      const { x, y } = points[point];
      moveSelected({ x: x + arrow.x * step, y: y + arrow.y * step }, selection.value);
    } else if ((key === 'n' || key === 'p') && points.length) {
      const next = key === 'n' ? (point ?? -1) + 1 : (point ?? 0) + points.length - 1;
      selection.value = { point: next % points.length };
    } else if (key === 'Delete' || key === 'Backspace') edit(removing(selection.value));
    else if (key === 'Escape') selection.value = {};
    else return;
    event.preventDefault();
  }

  function onRelease(): void {
    grip.value = undefined;
  }

  return { reach, onPointerDown, onPointerMove, onRelease, onKey };
}
