import { parseJson } from '@x/core/json';
import { TILED_LIMITS } from '../limits';
import { checkMarkCount } from './counts';

/** A list that is cut off counts too, so that the file is called broken and not too large. */
const GID_LIST = /"data"[ \t\r\n]*:[ \t\r\n]*\[([\d, \t\r\n]*)(?:\]|$)/g;

/**
 * Parses JSON, but leaves each layer's list of gids as CSV text. That is read far faster than an
 * array of millions of numbers, and not at all if the map proves too large.
 */
export function fromJson(text: string): unknown {
  checkMarkCount(text, '{[', TILED_LIMITS.elements, 'objects and arrays');
  const lists: string[] = [];
  const outline = text.replace(GID_LIST, (_, gids) => `"data":{"list":${lists.push(gids) - 1}}`);
  checkMarkCount(outline, ',', TILED_LIMITS.values, 'values besides the cells');
  let root: unknown;
  try {
    root = parseJson(outline);
  } catch {
    // Fails again, with the line in the file itself.
    return parseJson(text);
  }
  restoreLists(root, lists);
  return root;
}

function restoreLists(value: unknown, lists: readonly string[]): void {
  if (typeof value !== 'object' || value === null) return;
  const holder = value as { data?: unknown };
  const index = (holder.data as { list?: unknown } | null | undefined)?.list;
  if (typeof index === 'number') holder.data = lists[index];
  for (const inner of Array.isArray(value) ? value : Object.values(value))
    restoreLists(inner, lists);
}
