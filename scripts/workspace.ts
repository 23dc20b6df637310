import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** The folders in `packages/` that users import. */
export const LIBRARIES = ['wgw', 'lba-shapes', 'iso-map', 'iso-map-pixi', 'core'] as const;

export interface Manifest {
  readonly name: string;
  readonly version: string;
  readonly exports: Readonly<Record<string, unknown>>;
  readonly bin?: Readonly<Record<string, string>>;
  readonly dependencies?: Readonly<Record<string, string>>;
  readonly devDependencies?: Readonly<Record<string, string>>;
  readonly peerDependencies?: Readonly<Record<string, string>>;
  readonly peerDependenciesMeta?: Readonly<Record<string, { readonly optional: boolean }>>;
}

export interface EntryPoint {
  /** `index`, or the subpath, such as `svg`. */
  readonly name: string;
  readonly source: string;
}

export function readManifest(folder: string): Manifest {
  return JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
}

/** A package's `exports` name its sources: `.` is `src/index.ts`, `./svg` is `src/svg/index.ts`. */
export function entryPoints(folder: string): EntryPoint[] {
  return Object.keys(readManifest(folder).exports)
    .filter((subpath) => !subpath.endsWith('.json'))
    .map((subpath) => ({
      name: subpath === '.' ? 'index' : subpath.slice(2),
      source: join(folder, 'src', subpath, 'index.ts'),
    }));
}

const SEPARATE_PARTS: Record<string, string[]> = {
  '@x/iso-map': ['index', 'view/projection', 'generation/generate'],
  // A bundler cannot drop pixi-viewport once it is imported.
  '@x/iso-map-pixi': ['controls/rig'],
};

/**
 * Bundlers drop an unused file whole, but keep the computed constants of one that they use in part.
 * Building these modules as entries too moves each into a file of its own, and leaves the index only
 * re-exports. A file for every module would triple the time that Node takes to import a library.
 */
export function separateParts(folder: string): Record<string, string> {
  const modules = SEPARATE_PARTS[readManifest(folder).name] ?? [];
  return Object.fromEntries(
    modules.map((name) => [`parts/${name}`, join(folder, 'src', `${name}.ts`)]),
  );
}
