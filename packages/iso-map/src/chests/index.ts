export * from './collect';
export * from './place';
