import { Rectangle, Texture } from 'pixi.js';
import { paintPicture, TILE } from '../../art/easel';
import type { Picture } from '../../options';
import { FACINGS, type FigureName, type UnitArt } from '../art';
import type { Model, Moment } from './body';
import { boat, dragon, rider } from './mounts';
import { archer, mage, raider, soldier, worker } from './people';
import { createShade, type Solid, toppled, viewModel } from './shapes';

const ON_FOOT = { idle: 1, walking: 8, attacking: 6, dying: 4 };
/** Each figure's model, and how many frames each of its animations has. */
const FIGURES: Record<FigureName, [Model, Partial<typeof ON_FOOT>]> = {
  soldier: [soldier, ON_FOOT],
  archer: [archer, ON_FOOT],
  mage: [mage, ON_FOOT],
  raider: [raider, ON_FOOT],
  worker: [worker, ON_FOOT],
  rider: [rider, ON_FOOT],
  boat: [boat, { idle: 1, walking: 6 }],
  dragon: [dragon, { idle: 8, attacking: 6, dying: 1 }],
};
const SHEET_WIDTH = 1536;
/** Between two frames, so that the smaller mipmaps do not mix them. */
const GAP = 8;

/** Paints all the frames of one of our figures on one sheet, which the caller must destroy. */
export function paintFigure(name: FigureName): { art: UnitArt; sheet: Texture } {
  const [model, counts] = FIGURES[name];
  const lengths = Object.entries(counts) as [Moment['action'] | 'dying', number][];
  const pose = (action: Moment['action'] | 'dying', i: number, length: number): Solid[] =>
    action === 'dying'
      ? toppled(
          model({ action: 'attacking', time: 0 }),
          name === 'dragon' ? 0 : ((i + 1) / length) ** 2,
        )
      : model({ action, time: i / length });
  let [x, y, rowHeight] = [GAP, GAP, 0];
  const cells = lengths.flatMap(([action, length]) => {
    const poses = Array.from({ length }, (_, i) => pose(action, i, length));
    return FACINGS.flatMap((facing, turn) =>
      poses.map((solids) => {
        const { box, draw } = viewModel(solids, (turn * Math.PI) / 4);
        const [width, height] = [box.right - box.left, box.bottom - box.top];
        if (x + width + GAP > SHEET_WIDTH) [x, y, rowHeight] = [GAP, y + rowHeight + GAP, 0];
        const frame = new Rectangle(x, y, width, height);
        [x, rowHeight] = [x + width + GAP, Math.max(rowHeight, height)];
        return { action, facing, box, draw, frame };
      }),
    );
  });

  const extent = { left: 0, up: 0, right: SHEET_WIDTH, down: y + rowHeight + GAP };
  const { texture: sheet, span = 1 } = paintPicture(extent, (pen) => {
    const shade = createShade();
    pen.lineWidth = 2.2;
    for (const { box, draw, frame } of cells) {
      pen.save();
      pen.translate(frame.x - box.left, frame.y - box.top);
      draw(pen, shade);
      pen.restore();
    }
  });
  // A tall sheet is painted smaller.
  const scale = sheet.width / (span * TILE);
  const animations: Record<string, Record<string, Picture[]>> = {};
  for (const { action, facing, box, frame } of cells) {
    const { width, height } = frame;
    animations[action] ??= {};
    animations[action][facing] ??= [];
    animations[action][facing].push({
      texture: new Texture({ source: sheet.source, frame: frame.scale(scale) }),
      anchor: { x: -box.left / width, y: -box.top / height },
      span: width / TILE,
    });
  }
  return { art: { animations, hasSideColor: true, framesPerSecond: 11 }, sheet };
}
