export { addLine, findLine, removeLine, splitLine } from './lines';
export { addPoint, movePoint, removePoint } from './points';
