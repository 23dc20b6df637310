import type { IsoMap } from '../../map/model';
import { edgeBit } from '../../map/steps';
import { writeProperty } from '../document/properties';

export const CLOSED_STEPS_CLASS = 'ClosedSteps';

const [FORWARD, BACK] = [1, 2];

/** Each straight run of closed steps as a line along the tiles' edges. `side` is a tile's, in pixels. */
export function writeClosedSteps({ width, height, closedSteps }: IsoMap, side: number): object[] {
  const lines: object[] = [];
  if (!closedSteps) return lines;
  for (const isRow of [true, false]) {
    const [edges, length] = isRow ? [height, width] : [width, height];
    const [across, along] = isRow ? [width, 1] : [1, width];
    const [forward, back] = [1, -1].map((way) => (isRow ? edgeBit(0, way) : edgeBit(way, 0)));
    for (let edge = 1; edge < edges; edge++) {
      const closedAt = (at: number): number => {
        const beyond = edge * across + at * along;
        const isForward = closedSteps[beyond - across] & forward;
        return (isForward ? FORWARD : 0) | (closedSteps[beyond] & back ? BACK : 0);
      };
      for (let start = 0, end = 0; start < length; start = end) {
        const closed = closedAt(start);
        do end++;
        while (end < length && closedAt(end) === closed);
        if (!closed) continue;
        // A one-way line closes the steps from its left hand to its right.
        const [from, to] = (closed === BACK) === isRow ? [end, start] : [start, end];
        const point = (a: number, b: number): object =>
          isRow ? { x: a * side, y: b * side } : { x: b * side, y: a * side };
        lines.push({
          name: '',
          type: CLOSED_STEPS_CLASS,
          ...point(from, edge),
          rotation: 0,
          visible: true,
          polyline: [point(0, 0), point(to - from, 0)],
          properties: [writeProperty('oneWay', closed !== (FORWARD | BACK))],
        });
      }
    }
  }
  return lines;
}
