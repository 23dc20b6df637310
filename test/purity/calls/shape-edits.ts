import {
  addLine,
  addPoint,
  findLine,
  movePoint,
  removeLine,
  removePoint,
  splitLine,
} from '@x/lba-shapes';

const shape = {
  color: 9,
  points: [
    { x: 0, y: -50 },
    { x: 40, y: 30 },
  ],
  lines: [[1, 0]],
};
const point = { x: 5, y: 6 };

export default {
  addPoint: (keep) => addPoint(keep(shape), keep(point)),
  movePoint: (keep) => movePoint(keep(shape), 1, keep(point)),
  removePoint: (keep) => removePoint(keep(shape), 0),
  findLine: (keep) => findLine(keep(shape), 0, 1),
  addLine: (keep) => addLine(keep(shape), 0, 1),
  removeLine: (keep) => removeLine(keep(shape), 0),
  splitLine: (keep) => splitLine(keep(shape), 0, keep(point)),
};
