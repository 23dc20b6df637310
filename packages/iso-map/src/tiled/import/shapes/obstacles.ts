import type { IsoMap } from '../../../map/model';
import { edgeBit, withClosedSteps } from '../../../map/steps';
import { isOnMap } from '../../../map/tiles';
import type { Obstacles } from './cover';

export interface MapObstacles extends Obstacles {
  /** How often something has landed on the map. */
  readonly hits: () => number;
  /** The map with the closed steps. */
  readonly finish: (map: IsoMap) => IsoMap;
}

/** Writes the land's `blocked`. */
export function obstaclesOn(land: IsoMap): MapObstacles {
  const { width, height, blocked } = land;
  let closedSteps: Uint8Array | undefined;
  let hits = 0;
  return {
    area: { x: 0, y: 0, width, height },
    block({ x, y }, count) {
      const [start, end] = [Math.max(x, 0), Math.min(x + count, width)];
      if (!(y >= 0 && y < height && start < end)) return;
      blocked.fill(1, y * width + start, y * width + end);
      hits++;
    },
    close(from, step) {
      if (!isOnMap(land, from) || !isOnMap(land, { x: from.x + step.x, y: from.y + step.y }))
        return;
      closedSteps ??= new Uint8Array(blocked.length);
      closedSteps[from.y * width + from.x] |= edgeBit(step.x, step.y);
      hits++;
    },
    hits: () => hits,
    finish: (map) => (closedSteps ? withClosedSteps(map, closedSteps) : map),
  };
}
