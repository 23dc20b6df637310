const { readFile } = require('node:fs/promises');
const { hashMainJobs } = require('./hashes.js');

hashMainJobs(readFile).then((hashes) => console.log(JSON.stringify(hashes)));
