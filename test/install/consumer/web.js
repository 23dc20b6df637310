import { hashMainJobs } from './hashes.js';

const read = async (name) => new Uint8Array(await (await fetch(name)).arrayBuffer());

// On a page this posts to the page itself; in a worker, to the page that started it.
postMessage(await hashMainJobs(read));
