export {
  type Brightness,
  brightnessAt,
  defaultBrightness,
  type FogState,
  fogStateAt,
} from './brightness';
export * from './compare';
export * from './model';
export * from './sight';
export * from './texture';
export * from './update';
