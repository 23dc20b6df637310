import type { Job } from './job';
import { measure } from './measure';

// The fresh process of one job: `node-process.js SUITE_URL INDEX`.
const [suiteUrl, index] = process.argv.slice(2);
const jobs: Job[] = (await import(suiteUrl)).default;
const measurement = await measure(jobs[Number(index)], () => process.resourceUsage().maxRSS * 1024);
process.send?.(measurement, () => process.exit());
