export { type AppliedMod, applyMod } from './apply';
export { createMod } from './create';
export { describeMod } from './describe';
export { decodeMod, encodeMod, isModFile } from './file';
export {
  type BorrowedShape,
  type EntryChange,
  MOD_LIMITS,
  type Mod,
  type ModBase,
  type ModDetails,
  type RecordPatch,
  type ShapeChange,
} from './model';
export { removeMod } from './remove';
export { modShapes } from './shapes';
