import {
  costToGoal,
  createFlowField,
  createMap,
  createPathfinder,
  findClosestApproach,
  findNearest,
  findPath,
  findReachable,
  nextStep,
  preparePathfinder,
  setBlocked,
  updatePathfinder,
} from '@x/iso-map';

const map = () =>
  createMap({
    width: 9,
    height: 7,
    terrain: Array.from({ length: 63 }, (_, i) => ((i * i) % 7) % 4),
  });
const pathfinder = () => createPathfinder(map());
const prepared = () => preparePathfinder(pathfinder());
const from = () => ({ x: 0, y: 0 });
const to = () => ({ x: 8, y: 6 });
const avoid = () => [{ x: 4, y: 3 }];
const field = () => createFlowField(pathfinder(), to());

export default {
  createPathfinder: (keep) => createPathfinder(keep(map()), keep({ costs: { 3: 2 }, unitSize: 2 })),
  preparePathfinder: (keep) => preparePathfinder(keep(pathfinder()), keep({ landmarks: 4 })),
  updatePathfinder: (keep) =>
    updatePathfinder(keep(prepared()), keep(setBlocked(map(), avoid(), true))),
  findPath: (keep) =>
    findPath(keep(prepared()), keep(from()), keep(to()), keep({ avoid: avoid(), range: 1 })),
  findNearest: (keep) => findNearest(keep(pathfinder()), keep(from()), keep([to(), ...avoid()])),
  findClosestApproach: (keep) =>
    findClosestApproach(keep(pathfinder()), keep(from()), keep(to()), keep({ maxCost: 5 })),
  findReachable: (keep) =>
    findReachable(keep(pathfinder()), keep(from()), 7, keep({ avoid: avoid() })),
  createFlowField: (keep) =>
    createFlowField(keep(pathfinder()), keep([to()]), keep({ avoid: avoid() })),
  nextStep: (keep) => nextStep(keep(field()), keep(from())),
  costToGoal: (keep) => costToGoal(keep(field()), keep(from())),
};
