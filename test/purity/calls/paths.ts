import {
  createFlowField,
  createMap,
  createPathfinder,
  preparePathfinder,
  setBlocked,
} from '@x/iso-map';
import { options } from '../mark';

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
  createPathfinder: () => [map(), options({ costs: { 3: 2 }, unitSize: 2 })],
  preparePathfinder: () => [pathfinder(), options({ landmarks: 4 })],
  updatePathfinder: () => [prepared(), setBlocked(map(), avoid(), true), options({ side: 'red' })],
  findPath: () => [prepared(), from(), to(), options({ avoid: avoid(), range: 1 })],
  findNearest: () => [pathfinder(), from(), [to(), ...avoid()], options({})],
  findClosestApproach: () => [pathfinder(), from(), to(), options({ maxCost: 5 })],
  findReachable: () => [pathfinder(), from(), 7, options({ avoid: avoid() })],
  createFlowField: () => [pathfinder(), [to()], options({ avoid: avoid() })],
  isPrepared: () => [prepared()],
  updateFlowField: () => [field(), createPathfinder(setBlocked(map(), avoid(), true))],
  nextStep: () => [field(), from()],
  costToGoal: () => [field(), from()],
};
