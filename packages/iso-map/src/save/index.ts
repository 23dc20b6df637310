export * from './fog-save';
export * from './map-save';
