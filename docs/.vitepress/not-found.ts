import { writeFileSync } from 'node:fs';
import { join } from 'node:path';

// A server shows this page at any address, so it cannot tell where the site's styles and scripts
// are. It needs none, and finds the front page by looking upwards for a file that only the root has.
const PAGE = `<!doctype html>
<html lang="en-GB">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width,initial-scale=1">
<meta name="color-scheme" content="light dark">
<link rel="icon" href="data:,">
<title>Page not found</title>
<body style="margin: 20vh 24px; font: 16px/1.5 system-ui, sans-serif; text-align: center">
<h1>Page not found</h1>
<p>There is no page at this address.</p>
<p><a href="/" style="display: inline-block; padding: 12px">Go to the front page</a></p>
<script type="module">
for (let folder = new URL('.', location); folder.pathname !== '/'; folder = new URL('..', folder)) {
  const response = await fetch(new URL('hashmap.json', folder));
  if (response.ok && response.headers.get('content-type')?.includes('json')) {
    document.querySelector('a').href = folder;
    break;
  }
}
</script>
`;

export function writeNotFoundPage(outDir: string): void {
  writeFileSync(join(outDir, '404.html'), PAGE);
}
