/**
 * Gives the row of any y from −1 on, and keeps as many as there are `lines`. So a survey that goes
 * down the map fills each row once.
 */
export function keepRows<Line>(
  lines: readonly Line[],
  fill: (y: number, line: Line) => void,
): (y: number) => Line {
  const held: number[] = [];
  return (y) => {
    const slot = (y + 1) % lines.length;
    if (held[slot] !== y) fill(y, lines[slot]);
    held[slot] = y;
    return lines[slot];
  };
}

/** The row above, the row itself and the row below. Column x of each is at x + 1. */
export type RowsAround<Line> = readonly [above: Line, level: Line, below: Line];
