export * from './spawn-points';
