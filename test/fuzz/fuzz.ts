import { readdirSync } from 'node:fs';
import { createContext, Script } from 'node:vm';
import { FormatError } from '@x/core';
import { createMutator } from './mutate';
import type { FuzzTarget } from './target';

const HANG_MS = 5000;
const MAX_ALLOCATION = 64e6;

export async function loadTargets(): Promise<FuzzTarget[]> {
  const files = readdirSync(new URL('targets', import.meta.url));
  const modules = files.map((file) => import(`./targets/${file.replace(/\.ts$/, '')}.ts`));
  return (await Promise.all(modules)).flatMap((module) => module.default);
}

function allocated() {
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

/** Whether the input was read as a valid model. Any outcome but that or a refusal throws. */
function attempt(target, input) {
  const before = allocated();
  let model: unknown;
  try {
    model = target.read(input);
  } catch (error) {
    if (!(error instanceof FormatError)) throw error;
  }
  const growth = allocated() - before;
  if (growth > MAX_ALLOCATION) throw new Error(`Allocated ${growth} bytes for ${input.length}`);
  if (model !== undefined) target.check(model);
  return model !== undefined;
}

/** Reads `cases` mutated files, and returns how many were valid and the first of each fault. */
export function fuzz(target, { cases, seed }) {
  const mutate = createMutator(seed, target.samples());
  // Only a script's timeout can stop a loop that never yields.
  const script = new Script('run()');
  const context = createContext({});
  const faults = new Map();
  let valid = 0;
  for (let index = 0; index < cases; index++) {
    const mutated = mutate();
    const mendable = target.mend && typeof mutated !== 'string' && index % 8 > 0;
    const input = mendable ? target.mend(mutated) : mutated;
    context.run = () => attempt(target, input);
    try {
      if (script.runInContext(context, { timeout: HANG_MS })) valid++;
    } catch (error) {
      const kind = String(error).slice(0, 60).replace(/\d+/g, '#');
      if (!faults.has(kind)) faults.set(kind, { index, input, error });
    }
  }
  return { valid, faults: [...faults.values()] };
}
