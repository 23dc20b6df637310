const CR = 13;
const LF = 10;
const CTRL_Z = '\x1a';

/** A place in a file's text. */
export interface LineCursor {
  readonly text: string;
  /** Only blanks follow this offset. */
  readonly contentEnd: number;
  offset: number;
  /** The number of the line last read. */
  line: number;
}

export function createCursor(file: string): LineCursor {
  let contentEnd = file.length;
  while (contentEnd > 0 && (file[contentEnd - 1] === CTRL_Z || !file[contentEnd - 1].trim())) {
    contentEnd--;
  }
  const closed = file.indexOf(CTRL_Z, contentEnd);
  return { text: closed < 0 ? file : file.slice(0, closed), contentEnd, offset: 0, line: 0 };
}

export function onlyBlanksLeft({ offset, contentEnd }: LineCursor): boolean {
  return offset >= contentEnd;
}

/** The next line, or `undefined` past the end. A line ends with CR LF, LF CR, CR or LF. */
export function nextLine(cursor: LineCursor): string | undefined {
  const { text, offset: start } = cursor;
  cursor.line++;
  if (start >= text.length) return undefined;
  for (let end = start; end < text.length; end++) {
    const code = text.charCodeAt(end);
    if (code !== CR && code !== LF) continue;
    const paired = end + 1 < text.length && text.charCodeAt(end + 1) === (code === CR ? LF : CR);
    cursor.offset = end + (paired ? 2 : 1);
    return text.slice(start, end);
  }
  cursor.offset = text.length;
  return text.slice(start);
}
