export * from './create';
export * from './model';
export * from './queries';
export * from './terrain';
export { isOnMap } from './tiles';
