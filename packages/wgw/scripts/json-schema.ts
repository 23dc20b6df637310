import { type JsonSchema, toJsonSchema } from '@valibot/to-json-schema';
import { documentSchema, parts } from '../src/json/schema';

/** The contents of schema.json, from the definition that `fromJson` checks by. */
export function jsonSchema(): JsonSchema {
  return {
    title: 'A character of Wiedźmin: Gra Wyobraźni',
    ...toJsonSchema(documentSchema(), { definitions: parts(), target: 'draft-07' }),
  };
}
