import { existsSync } from 'node:fs';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { readBuiltFiles } from './built-files';

/** VitePress checks the links in Markdown. This also covers menus, pictures and anchors. */
export function checkLinks(outDir: string): void {
  const pages = readBuiltFiles(outDir, /\.html$/);
  const dead: string[] = [];
  for (const [path, html] of pages) {
    for (const [, link] of html.matchAll(/<(?:a|img) [^>]*?(?:href|src)="([^"]*)"/g)) {
      const url = new URL(link.replace(/\/(#|$)/, '/index.html$1'), pathToFileURL(path));
      if (url.protocol !== 'file:') continue;
      const target = fileURLToPath(url);
      const anchor = decodeURIComponent(url.hash.slice(1));
      const alive = anchor ? pages.get(target)?.includes(` id="${anchor}"`) : existsSync(target);
      if (!alive) dead.push(`${link} in ${path}`);
    }
  }
  if (dead.length) throw new Error(`Dead links:\n${dead.join('\n')}`);
}
