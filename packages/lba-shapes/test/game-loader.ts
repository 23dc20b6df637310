/** A model of the game's loader: one buffer, with the stored bytes at its end and no checks. */
export function loadInPlace(stored, size, method, margin = 500) {
  if (method === 0) return stored;
  const memory = new Uint8Array(size + margin);
  let read = size - stored.length + margin;
  memory.set(stored, read);
  let written = 0;
  while (written < size) {
    const flags = memory[read++];
    for (let bit = 0; bit < 8 && written < size; bit++) {
      if (flags & (1 << bit)) {
        memory[written++] = memory[read++];
      } else {
        const word = memory[read++] + 256 * memory[read++];
        const end = written + (word % 16) + method + 1;
        for (; written < end; written++) memory[written] = memory[written - (word >> 4) - 1];
      }
      if (written > read) return 'overwrote its own input';
    }
  }
  return written === size ? memory.slice(0, size) : 'ran past the size';
}
