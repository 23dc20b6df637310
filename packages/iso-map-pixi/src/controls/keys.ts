import type { Push } from './rig';

/** The keys that move the camera while they are held. */
const PUSHES: Readonly<Record<string, Partial<Push>>> = {
  ArrowLeft: { x: -1 },
  ArrowRight: { x: 1 },
  ArrowUp: { y: -1 },
  ArrowDown: { y: 1 },
  '+': { zoom: 1 },
  '=': { zoom: 1 },
  '-': { zoom: -1 },
};

interface KeyActions {
  readonly isPointedAt: () => boolean;
  readonly cancel: () => void;
  readonly confirm: (isShifted: boolean) => void;
}

/**
 * Takes keys while the canvas has the focus, or is under the mouse while no field has. Returns a
 * reader of what they ask of the camera. A key that is let go between two frames counts for one.
 */
export function listenToKeys(
  canvas: HTMLCanvasElement,
  actions: KeyActions,
  signal: AbortSignal,
): () => Push {
  /** By `code`, since Shift may change a key's name before it is let go. */
  const held = new Map<string, Partial<Push>>();
  const released = new Set<string>();
  function press(event: KeyboardEvent): void {
    const { key, code, target } = event;
    const isField =
      target instanceof HTMLElement &&
      (target.isContentEditable || target.matches('input, select, textarea'));
    const isOurs = target === canvas || (actions.isPointedAt() && !isField);
    if (!isOurs || event.ctrlKey || event.metaKey || event.altKey) return;
    released.delete(code);
    if (Object.hasOwn(PUSHES, key)) held.set(code, PUSHES[key]);
    else if (key === 'Escape') actions.cancel();
    else if (key === 'Enter' && target === canvas) actions.confirm(event.shiftKey);
    else return;
    event.preventDefault();
  }
  if (canvas.tabIndex < 0) canvas.tabIndex = 0;
  canvas.addEventListener('pointerdown', () => canvas.focus({ preventScroll: true }), { signal });
  addEventListener('keydown', press, { signal });
  addEventListener('keyup', ({ code }) => released.add(code), { signal });
  addEventListener('blur', () => held.clear(), { signal });

  return () => {
    const sum = (axis: keyof Push): number =>
      Math.sign([...held.values()].reduce((total, it) => total + (it[axis] ?? 0), 0));
    const push = { x: sum('x'), y: sum('y'), zoom: sum('zoom') };
    for (const code of released) held.delete(code);
    released.clear();
    return push;
  };
}
