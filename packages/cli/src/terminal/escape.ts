/** Control characters, and those that reverse the direction of the text after them. */
const CONTROLS = /[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;

/** Keeps text from steering the terminal. The escapes are JSON's, so JSON keeps its meaning. */
export function escapeControls(line: string): string {
  return line.replace(CONTROLS, (it) => `\\u${it.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** Line ends and tabs stay, so that a sheet sent down a pipe is the same as the file. */
export function escapeLines(text: string): string {
  return text.replace(/[^\t\n]+/g, escapeControls);
}
