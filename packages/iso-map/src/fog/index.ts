export {
  type Brightness,
  brightnessAt,
  defaultBrightness,
  type FogState,
  fogStateAt,
} from './brightness';
export * from './model';
export * from './update';
