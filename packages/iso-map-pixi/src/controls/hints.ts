import type { Camera, Point, Tile } from '@x/iso-map';
import { Container, Graphics, Text } from 'pixi.js';
import type { GroundMarker } from '../options';

/** What the controls show over the map: the dragged box, and a reason beside the pointer. */
export interface Hints {
  readonly container: Container;
  readonly showBox: (box: { readonly from: Point; readonly to: Point } | null) => void;
  readonly showReason: (reason: string | undefined, at: Point, camera: Camera) => void;
}

const PADDING = { x: 8, y: 5 };
/** From the pointer to the reason, which a finger must not cover. */
const OFFSET = 56;

export function createHints(): Hints {
  const [frame, plate] = [new Graphics(), new Graphics()];
  const text = new Text({
    position: PADDING,
    style: {
      fontFamily: 'system-ui, sans-serif',
      fontSize: 14,
      fill: '#ffe9e0',
      wordWrap: true,
      wordWrapWidth: 340,
    },
  });
  const label = new Container({ label: 'reason', children: [plate, text], visible: false });
  return {
    container: new Container({ children: [frame, label], eventMode: 'none' }),
    showBox(box) {
      frame.visible = box !== null;
      if (!box) return;
      const { from, to } = box;
      frame
        .clear()
        .rect(
          Math.min(from.x, to.x),
          Math.min(from.y, to.y),
          Math.abs(to.x - from.x),
          Math.abs(to.y - from.y),
        )
        .fill({ color: '#ffffff', alpha: 0.1 })
        .stroke({ color: '#ffffff', width: 1.5 });
    },
    showReason(reason, at, camera) {
      label.visible = reason !== undefined;
      if (reason === undefined) return;
      if (text.text !== reason) {
        text.text = reason;
        plate
          .clear()
          .roundRect(0, 0, text.width + 2 * PADDING.x, text.height + 2 * PADDING.y, 4)
          .fill({ color: '#2a1410', alpha: 0.88 })
          .stroke({ color: '#ff6a55', width: 1 });
      }
      const within = (wanted: number, room: number): number =>
        Math.round(Math.max(Math.min(wanted, room), 0));
      label.x = within(at.x - label.width / 2, camera.width - label.width);
      label.y = within(at.y + OFFSET, camera.height - label.height);
    },
  };
}

/** The answer to an order: a ring that closes on its goal. */
export interface Flash {
  readonly at: Tile;
  readonly radius: number;
  readonly isOnGround: boolean;
  readonly since: number;
}

const FLASH_LASTS = 600;

export function flashMarkers(flash: Flash | undefined, now: number): GroundMarker[] {
  const left = flash ? 1 - (now - flash.since) / FLASH_LASTS : 0;
  if (!flash || left <= 0) return [];
  const alpha = Math.round(0xff * Math.min(2 * left, 1))
    .toString(16)
    .padStart(2, '0');
  const color = `${flash.isOnGround ? '#7dff7a' : '#ffd24a'}${alpha}`;
  return [{ ...flash.at, radius: flash.radius + 0.45 * left * left, color }];
}
