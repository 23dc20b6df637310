declare module 'pathfinding' {
  class Grid {
    constructor(walls: number[][]);
    getNodeAt(x: number, y: number): object;
  }
  interface Finder {
    findPath(fromX: number, fromY: number, toX: number, toY: number, grid: Grid): number[][];
  }
  const library: {
    Grid: typeof Grid;
    JumpPointFinder: new (options: object) => Finder;
    DiagonalMovement: { readonly OnlyWhenNoObstacles: number };
    Heuristic: { readonly octile: unknown };
  };
  export default library;
}

declare module 'l1-path-finder' {
  export default function createPlanner(walls: object): {
    search(fromX: number, fromY: number, toX: number, toY: number, corners: number[]): number;
  };
}

declare module 'ndarray' {
  export default function ndarray(data: Uint8Array, shape: number[], stride: number[]): object;
}
