import { type Field, listFields } from '@x/wgw';

/** By path. */
export const FIELDS: Record<string, Field> = Object.fromEntries(
  listFields().map((field) => [field.path, field]),
);
