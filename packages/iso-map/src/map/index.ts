export * from './model';
export * from './terrain';
export { isOnMap } from './tiles';
