import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';

const folder = resolve(process.env.CONFORMANCE_DATA ?? '../shared/data');
if (!existsSync(folder)) {
  throw new Error(`No conformance data in ${folder}. Set CONFORMANCE_DATA to its folder.`);
}

const dataPath = (path) => resolve(folder, path);
export const readData = (path) => readFileSync(dataPath(path));
export const readDataText = (path) => readFileSync(dataPath(path), 'utf8');
export const listData = (path) => readdirSync(dataPath(path)).sort();
