import type { Sheet } from './content';

// A sheet runs no script, so it cannot measure itself. These estimates follow style.ts, in
// millimetres, and err on the side of taking too much room.
const TEXT_WIDTH = 186;
const COLUMN_GAP = 5;
const ROOM_FOR_SKILLS_AND_DESCRIPTION = 178;
const SKILL_ROW_HEIGHT = 4.6;
const SKILL_COLUMNS = 3;
const LETTERS_IN_SKILL_ROW = 25;
const LINE_HEIGHT_PER_POINT = 0.43;
const LETTER_WIDTH_PER_POINT = 0.19;

export interface TextSetting {
  readonly points: number;
  readonly columns: number;
}

const POINT_SIZES = [9.5, 8.5, 7.5, 6.5, 6];
const COLUMN_COUNTS = [1, 2, 3, 4];
/** Text that no readable size can fit runs on to more pages, so that none of it is lost. */
const RUNNING_ON: TextSetting = { points: 8.5, columns: 2 };

/** The largest type, in the fewest columns, that keeps the description on the first page. */
export function fitDescription({ groups, description }: Sheet): TextSetting {
  const names = groups.flatMap(({ rows }) => rows.map(({ name }) => name));
  const skillRows = countRows(names, LETTERS_IN_SKILL_ROW) + 1.5 * groups.length;
  const room = ROOM_FOR_SKILLS_AND_DESCRIPTION - (skillRows / SKILL_COLUMNS) * SKILL_ROW_HEIGHT;
  for (const points of POINT_SIZES) {
    for (const columns of COLUMN_COUNTS) {
      const width = (TEXT_WIDTH + COLUMN_GAP) / columns - COLUMN_GAP;
      const rows = countRows(description.value, width / (points * LETTER_WIDTH_PER_POINT));
      const height = Math.ceil(rows / columns) * points * LINE_HEIGHT_PER_POINT;
      if (height <= room) return { points, columns };
    }
  }
  return RUNNING_ON;
}

function countRows(lines: readonly string[], lettersInRow: number): number {
  return lines.reduce((rows, line) => rows + (Math.ceil(line.length / lettersInRow) || 1), 0);
}
