import { writeFileSync } from 'node:fs';
import { jsonSchema } from './json-schema';

writeFileSync('schema.json', JSON.stringify(jsonSchema(), null, 2));
