// What other subsystems may use of the fog beside its public functions. None checks its arguments.

export { isExploredAt, isVisibleAt } from './brightness';
export { canSee } from './occlusion/line-of-sight';
export { createSources, type SightSources } from './sources';
export { updateFogFrom } from './update';
