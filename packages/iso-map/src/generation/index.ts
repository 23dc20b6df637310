export * from './generate';
export * from './rules';
