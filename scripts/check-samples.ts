import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import ts from 'typescript';

// Type-checks the samples of the given Markdown files, or of all, against the built packages.
// A page's blocks form one program, as they would for a reader who pastes them in order.

/** Blanks everything but the samples, so that errors carry the page's own line numbers. */
function samplesOf(page: string): string {
  let language: string | undefined;
  const lines = readFileSync(page, 'utf8').split('\n');
  const code = lines.map((line, index) => {
    const fence = /^\s*```(\w*)/.exec(line);
    if (!fence) return language === 'ts' ? line : '';
    language = language === undefined ? fence[1] : undefined;
    if (/^(js|javascript|typescript)$/.test(language ?? '')) {
      throw new Error(`${page}:${index + 1}: mark the sample as ts, so that it is checked`);
    }
    return '';
  });
  return `${code.join('\n')}\nexport {};`;
}

const allPages = (): string[] =>
  execFileSync('git', ['ls-files', '*.md'], { encoding: 'utf8' }).trim().split('\n');
const pages = process.argv.length > 2 ? process.argv.slice(2) : allPages();

// The programs stand in docs/, whose dependencies are those that samples may import.
const programs = new Map(
  pages.map((page) => [
    resolve('docs', `${page.replaceAll('/', '.')}.ts`).replaceAll('\\', '/'),
    samplesOf(page),
  ]),
);
const options: ts.CompilerOptions = {
  target: ts.ScriptTarget.ES2023,
  module: ts.ModuleKind.ESNext,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  types: ['node'],
  strict: true,
  skipLibCheck: true,
  noEmit: true,
};
const host = ts.createCompilerHost(options);
host.readFile = (path) => programs.get(path) ?? ts.sys.readFile(path);
const faults = ts.getPreEmitDiagnostics(ts.createProgram([...programs.keys()], options, host));
console.log(ts.formatDiagnostics(faults, host) || `The samples of ${pages.length} pages compile.`);
process.exitCode = faults.length ? 1 : 0;
