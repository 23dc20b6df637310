import type { Point } from '@x/iso-map';
import type { Container, FederatedPointerEvent } from 'pixi.js';
import { type Rig, SLOP } from './rig';

/** A button or a finger that is down. */
export interface Press {
  readonly from: Point;
  readonly by: 'left' | 'right' | 'middle' | 'finger';
  readonly since: number;
  to: Point;
  hasMoved: boolean;
  /** If not, it drags a box or a tool. */
  isPanning: boolean;
}

export interface PointerActions {
  readonly pans: (by: Press['by']) => boolean;
  readonly begin: (press: Press) => void;
  readonly drag: (press: Press) => void;
  readonly end: (press: Press, isShifted: boolean, clicks: number) => void;
}

export interface Pointer {
  /** Where the mouse is, unless it is off the canvas or over something that lies above the map. */
  readonly hover: () => Point | null;
  /** There is none while two fingers are down. */
  readonly press: () => Press | null;
  readonly cancel: () => void;
}

const BUTTONS = ['left', 'middle', 'right'] as const;
/** A finger that rests for this many milliseconds then drags a box. */
const LONG_PRESS = 450;
const DOUBLE_CLICK = 400;

/** When it happened, which on a slow frame is well before it is heard of. */
const timeOf = (event: FederatedPointerEvent): number => (event.nativeEvent as Event).timeStamp;

/** Turns the events that reach `container` into presses, and tells the rig which of them pan. */
export function listenToPointer(container: Container, rig: Rig, actions: PointerActions): Pointer {
  let hover: Point | null = null;
  let held: { id: number; press: Press } | null = null;
  function pointOf(event: FederatedPointerEvent): Point {
    const { x, y } = event.getLocalPosition(container);
    return { x, y };
  }

  // In the capture phase, which is before the rig hears of it.
  container.on('pointerdowncapture', (event) => {
    const by = event.pointerType === 'mouse' ? BUTTONS[event.button] : 'finger';
    if (!by || !event.isPrimary) {
      held = null;
      return;
    }
    const from = pointOf(event);
    const press = {
      from,
      to: from,
      by,
      since: timeOf(event),
      hasMoved: false,
      isPanning: actions.pans(by),
    } as const;
    held = { id: event.pointerId, press };
    rig.allowDrag(press.isPanning);
    actions.begin(press);
  });
  container.on('globalpointermove', (event) => {
    if (held?.id !== event.pointerId) return;
    const { press } = held;
    press.to = pointOf(event);
    const isResting = !press.hasMoved && timeOf(event) - press.since > LONG_PRESS;
    if (press.by === 'finger' && isResting) {
      press.isPanning = false;
      rig.allowDrag(false);
    }
    press.hasMoved ||= Math.hypot(press.to.x - press.from.x, press.to.y - press.from.y) > SLOP;
    if (press.hasMoved && !press.isPanning) actions.drag(press);
  });
  container.on('pointermove', (event) => {
    hover = event.pointerType === 'mouse' ? pointOf(event) : null;
  });
  container.on('pointerleave', () => {
    hover = null;
  });
  function release(event: FederatedPointerEvent): void {
    if (held?.id !== event.pointerId) return;
    const { press } = held;
    held = null;
    if (!(press.hasMoved && press.isPanning)) actions.end(press, event.shiftKey, countClick(press));
  }
  for (const type of ['pointerup', 'pointerupoutside'] as const) container.on(type, release);

  let last: Press | undefined;
  function countClick(press: Press): number {
    const isSecond =
      last?.by === press.by &&
      press.since - last.since < DOUBLE_CLICK &&
      Math.hypot(last.from.x - press.from.x, last.from.y - press.from.y) <= SLOP;
    last = press;
    return isSecond ? 2 : 1;
  }
  return {
    hover: () => hover,
    press: () => held?.press ?? null,
    cancel() {
      held = null;
    },
  };
}
