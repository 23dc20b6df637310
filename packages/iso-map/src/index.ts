export { FormatError, type Image } from '@x/core';
export * from './edits';
export * from './fog';
export * from './generation';
export * from './map';
export * from './paths';
export * from './random';
export * from './view';
