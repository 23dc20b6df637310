export type { Path, Pathfinder, PathfinderOptions, PathOptions } from './model';
export { createPathfinder, defaultPathfinderOptions } from './pathfinder/create';
export * from './pathfinder/prepare';
export * from './pathfinder/update';
export * from './queries/closest-approach';
export * from './queries/find-path';
export * from './queries/flow-field';
export { defaultPathOptions } from './queries/query';
export * from './queries/reachable';
