import { parseJson, parseWithSchema } from '@x/core/json';
import { decodeText } from '@x/core/text';
import type { GenericSchema, InferOutput } from 'valibot';
import { readInput } from './input';

export function readJson<Schema extends GenericSchema>(
  file: string,
  maxBytes: number,
  schema: Schema,
): InferOutput<Schema> {
  return readInput(file, maxBytes, (bytes) =>
    parseWithSchema(schema, parseJson(decodeText(bytes, { maxBytes }))),
  );
}
