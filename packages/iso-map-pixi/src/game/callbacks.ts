import { refuseArgument } from '@x/core/internal';

/** Each must be a function, or left out. */
export function checkCallbacks(callbacks: Readonly<Record<string, unknown>>): void {
  for (const [name, it] of Object.entries(callbacks)) {
    if (it !== undefined && typeof it !== 'function') refuseArgument(name, 'a function', it);
  }
}
