/** Whether an obstacle at (a, b) hides (dx, dy), which is no nearer to the viewer along either axis. */
export type Hides = (a: number, b: number, dx: number, dy: number) => boolean;

/** 0 if the ray to (dx, dy) goes through the center of (a, b), and ±(dx + dy) at its side corners. */
const miss = (a: number, b: number, dx: number, dy: number): number => 2 * (a * dy - b * dx);

export const wallHides: Hides = (a, b, dx, dy) =>
  dx + dy > a + b && Math.abs(miss(a, b, dx, dy)) < dx + dy;

/** Where two walls meet at a tile's nearest corner, they pinch off the ray through it. */
export const pinchHides: Hides = (a, b, dx, dy) => b > 0 && miss(a, b, dx, dy) === dy - dx;
