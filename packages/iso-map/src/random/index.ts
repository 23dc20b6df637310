export type { Seed } from './seed';
export * from './value-noise';
