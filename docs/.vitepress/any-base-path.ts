import { writeFileSync } from 'node:fs';
import { dirname, relative } from 'node:path';
import type { UserConfig } from 'vitepress';
import { readBuiltFiles } from './built-files';

// VitePress writes its base path into every file. We build under a mark and then take the mark
// out, so that each page finds the base from its own address and one build works anywhere.

export const BASE_MARK = '/__base__/';
const RUNTIME_BASE = 'window.__VP_SITE_DATA__.base';

export const anyBasePath: UserConfig['vite'] = {
  experimental: {
    renderBuiltUrl: (_, { ssr }) => (ssr ? undefined : { relative: true }),
  },
  plugins: [
    {
      name: 'search-under-any-base',
      apply: 'build',
      // The search index is one JSON string, whose page addresses start with the base.
      transform: (code, id) =>
        /@localSearchIndex./.test(id)
          ? `${code.replaceAll(BASE_MARK, '%BASE%')}.replaceAll('%BASE%', ${RUNTIME_BASE})`
          : null,
    },
  ],
};

function relativePage(html: string, root: string): string {
  // The router changes the address without reloading, so relative links must be fixed at load.
  const settle = `${RUNTIME_BASE}=new URL("${root}",location).pathname;
for(const a of document.querySelectorAll('a[href^="."]'))a.href=a.href`;
  return html.replaceAll(BASE_MARK, root).replace('</body>', `<script>${settle}</script></body>`);
}

function relativeScript(code: string): string {
  return code.replace(
    new RegExp(`(?<!href=|src=)"${BASE_MARK}([^"]*)"`, 'g'),
    `(${RUNTIME_BASE}+"$1")`,
  );
}

export function makeRelative(outDir: string): void {
  for (const [path, text] of readBuiltFiles(outDir, /\.(html|js|css)$/)) {
    const root = `${relative(dirname(path), outDir).replaceAll('\\', '/') || '.'}/`;
    const result = path.endsWith('.html') ? relativePage(text, root) : relativeScript(text);
    if (result.includes(BASE_MARK)) throw new Error(`Use relative links in the source of ${path}`);
    writeFileSync(path, result);
  }
}
