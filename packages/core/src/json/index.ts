import { type GenericSchema, getDotPath, type InferOutput, safeParse } from 'valibot';
import { FormatError } from '../format-error';

/** `JSON.parse` that throws a `FormatError`. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new FormatError('bad-json', `Expected JSON: ${(error as Error).message}`);
  }
}

/** The value as its valibot schema reads it, or a `FormatError` with the first bad path. */
export function parseWithSchema<Schema extends GenericSchema>(
  schema: Schema,
  value: unknown,
): InferOutput<Schema> {
  const result = safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  throw new FormatError('bad-field', issue.message, { path: getDotPath(issue) ?? undefined });
}
