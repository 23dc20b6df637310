export * from './arguments';
export * from './bytes/input';
export * from './bytes/reader';
export * from './bytes/writer';
export * from './escape-markup';
export * from './format-error';
export * from './image';
export * from './shorten';
