import { generateMap, type IsoMap } from '@x/iso-map';

/** Small, usual and ten times the usual area. */
export const SIDES = [250, 1000, 3163];

export const sizeName = (side: number): string => `${side} × ${side}`;

export function world(side: number, seed = 1): IsoMap {
  return generateMap({ seed, width: side, height: side, maxSide: 4096 });
}

export function areEqual(a: ArrayLike<number>, b: ArrayLike<number>): boolean {
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return false;
  return a.length === b.length;
}

/** The baseline flood fill: 1 for each tile that joins `start` through tiles that `belong`. */
export function plainFlood(
  { width, terrain }: IsoMap,
  start: number,
  belongs: (index: number) => boolean,
): Uint8Array {
  const seen = new Uint8Array(terrain.length);
  const stack: number[] = [];
  const visit = (index: number): void => {
    if (seen[index] || !belongs(index)) return;
    seen[index] = 1;
    stack.push(index);
  };
  for (visit(start); stack.length; ) {
    const index = stack.pop() as number;
    if (index % width > 0) visit(index - 1);
    if (index % width < width - 1) visit(index + 1);
    if (index >= width) visit(index - width);
    if (index < seen.length - width) visit(index + width);
  }
  return seen;
}

/** 1 for each tile that can be walked to from the middle of a generated map. */
export function plainReach(map: IsoMap): Uint8Array {
  const { width, height, terrain, blocked } = map;
  const open = map.terrainTypes.map(({ cost }) => cost !== null);
  return plainFlood(
    map,
    (height >> 1) * width + (width >> 1),
    (i) => open[terrain[i]] && !blocked[i],
  );
}
