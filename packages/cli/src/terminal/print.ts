import { styleText } from 'node:util';
import { describeError, UsageError } from '../command/errors';
import { escapeControls, escapeLines } from './escape';
import { clearProgress } from './progress';

type Style = 'bold' | 'red' | 'yellow';

/** One line of output, plain or with a style for terminals. */
export type Line = string | { readonly text: string; readonly style: Style };

let piped = false;

export function print(lines: readonly Line[], stream: NodeJS.WriteStream = process.stdout): void {
  clearProgress();
  const hasColors = stream.isTTY && stream.hasColors();
  const format = (line: Line): string => {
    if (typeof line === 'string') return escapeControls(line);
    const text = escapeControls(line.text);
    return hasColors ? styleText(line.style, text, { validateStream: false }) : text;
  };
  if (lines.length > 0) stream.write(`${lines.map(format).join('\n')}\n`);
}

export function printJson(data: unknown): void {
  clearProgress();
  process.stdout.write(escapeLines(`${JSON.stringify(data, null, 2)}\n`));
}

/** Sends a file to standard output, which then carries nothing else. */
export function pipe(content: string | Uint8Array): void {
  if (typeof content !== 'string' && process.stdout.isTTY) {
    throw new UsageError('this format is not for a terminal: redirect it, or give -o a file');
  }
  clearProgress();
  piped = true;
  process.stdout.write(typeof content === 'string' ? escapeLines(content) : content);
}

export function hasPiped(): boolean {
  return piped;
}

/** A reader that stops early, as `head` does, is no fault. A full disk is. */
export function watchOutput(report: (message: string) => void): void {
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') report(`standard output: ${describeError(error)}`);
  });
}

/** Rows as aligned lines. Numbers align to the right. */
export function table(rows: readonly (readonly (string | number)[])[]): string[] {
  const widths: number[] = [];
  for (const row of rows) {
    for (const [column, cell] of row.entries()) {
      widths[column] = Math.max(widths[column] ?? 0, `${cell}`.length);
    }
  }
  const align = (cell: string | number, column: number): string =>
    typeof cell === 'number' ? `${cell}`.padStart(widths[column]) : cell.padEnd(widths[column]);
  return rows.map((row) => row.map(align).join('  ').trimEnd());
}

/** Indented lines under a title, or nothing if there are none. */
export function section(title: string, lines: readonly string[]): Line[] {
  if (lines.length === 0) return [];
  return ['', { text: title, style: 'bold' }, ...lines.map((line) => line && `  ${line}`)];
}
