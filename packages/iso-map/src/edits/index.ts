export * from './flood';
export * from './landmarks';
export * from './paint';
export { selectBrush, selectLine, selectRect } from './select';
