import { readFile } from 'node:fs/promises';
import { hashMainJobs } from './hashes.js';

console.log(JSON.stringify(await hashMainJobs(readFile)));
