export type { SheetOptions } from './content';
export * from './html';
export * from './markdown';
