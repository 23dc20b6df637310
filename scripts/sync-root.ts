import { writeFileSync } from 'node:fs';
import { derivedFields } from './root-package';
import { readManifest } from './workspace';

const manifest = { ...readManifest('.'), ...derivedFields() };
writeFileSync('package.json', `${JSON.stringify(manifest, null, 2)}\n`);
