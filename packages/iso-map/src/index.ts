export { FormatError, type FormatErrorCode, type Image, releaseScratch } from '@x/core';
export { buildingAt, changeBuilding, placeBuilding, removeBuilding } from './buildings/place';
export type { Site } from './buildings/severed';
export { checkSite, defaultSiteRules, type SiteProblem, type SiteRules } from './buildings/site';
export { structureAt } from './buildings/structure';
export { type LaidWall, placeWall, type RefusedPiece, type Wall } from './buildings/wall';
export {
  type CollectOptions,
  collectChest,
  collectChestsAlong,
  defaultCollectOptions,
  type Haul,
} from './chests/collect';
export { chestAt, placeChest, removeChest } from './chests/place';
export { selectFlood } from './edits/flood';
export { flattenGround, lowerGround, raiseGround } from './edits/ground';
export { placeStronghold, removeStronghold, setCastle } from './edits/landmarks';
export { type PaintOptions, paintTerrain, setBlocked } from './edits/paint';
export { selectBrush, selectLine, selectRect } from './edits/select';
export { closeSteps, listClosedSteps, openSteps } from './edits/steps';
export {
  type Brightness,
  brightnessAt,
  defaultBrightness,
  type FogState,
  fogStateAt,
} from './fog/brightness';
export { changedFogRect, changedFogRects, diffFogs, type FogChange } from './fog/compare';
export { createFog } from './fog/create';
export type { Fog, FogChunk, FogChunks, FogPlanes, SightSource } from './fog/model';
export { hasLineOfSight } from './fog/occlusion/line-of-sight';
export {
  createOccluders,
  defaultOccluderOptions,
  type OccluderOptions,
  type Occluders,
  updateOccluders,
} from './fog/occlusion/occluders';
export { fogFromPlanes, fogToPlanes } from './fog/planes';
export { exploredShare } from './fog/share';
export { defaultSightRules, type SightRules, sightRadius, type Watcher } from './fog/sight';
export { type FogTextureOptions, fogTexture } from './fog/texture';
export { uniteFogs } from './fog/unite';
export { type UpdateFogOptions, updateFog } from './fog/update';
export { type AdvanceGameOptions, advanceGame, type GameAdvance } from './game/advance';
export { applyCommand, type CommandResult } from './game/commands/apply';
export type { GameCommand, OrderCommand, WorkCommand } from './game/commands/model';
export { type CreateGameOptions, createGame } from './game/create';
export type { Game } from './game/model';
export { type FindUnitsOptions, findUnits } from './game/queries/find-units';
export { knownMap } from './game/queries/known-map';
export { unitPathfinder } from './game/queries/pathfinder';
export { type UnitPoses, type UnitPosesOptions, unitPoses } from './game/queries/poses';
export { findTargets, type TargetOptions } from './game/queries/targets';
export { defaultGameRules, type GameRules } from './game/rules';
export { generateMap, generateWorld } from './generation/generate';
export {
  defaultGenerationRules,
  type GenerateMapOptions,
  type GenerationRules,
} from './generation/rules';
export { type ScatterChestsOptions, scatterChests } from './generation/scatter/chests';
export {
  type ScatterStrongholdsOptions,
  scatterStrongholds,
} from './generation/scatter/strongholds';
export type { ScatterOptions } from './generation/scatter/wilds';
export { defaultTerrainShares, type TerrainShares } from './generation/shares';
export type { Biome } from './generation/world/biome-rules';
export {
  defaultWorldRules,
  type GenerateWorldOptions,
  type LandKind,
  type WorldRules,
} from './generation/world/rules';
export { type CreateMapOptions, createMap } from './map/create';
export type { Footprint } from './map/footprints';
export type { Building, Uplift } from './map/model';
export {
  type Chest,
  type IsoMap,
  MAX_MAP_SIDE,
  type MapSize,
  RELIEF_STEPS,
  type Step,
  type Stronghold,
  type TerrainType,
  type Tile,
  type TileRect,
} from './map/model';
export {
  enemiesAt,
  heightAt,
  isBlocked,
  isPassable,
  moveCostAt,
  terrainAt,
  terrainTypeAt,
} from './map/queries';
export { defaultTerrainTypes, Terrain } from './map/terrain';
export { isOnMap } from './map/tiles';
export { changedGround, chunksTouching } from './mesh/changes';
export { type ChunkMesh, createChunkMesh } from './mesh/chunk-mesh';
export { type Chunk, type ChunksInViewOptions, chunksInView, MAX_CHUNK_CELLS } from './mesh/chunks';
export { type GroundTextureOptions, groundTexture } from './mesh/ground-texture';
export { placeScenery, type SceneryPlace } from './mesh/scenery';
export { defaultPathOptions } from './paths/arguments';
export { createFlowField } from './paths/fields/create';
export type { FlowField } from './paths/fields/model';
export { costToGoal, nextStep } from './paths/fields/read';
export { updateFlowField } from './paths/fields/update';
export type { Path, Pathfinder, PathfinderOptions, PathOptions } from './paths/model';
export { createPathfinder, defaultPathfinderOptions } from './paths/pathfinder/create';
export {
  defaultPrepareOptions,
  isPrepared,
  type PrepareOptions,
  preparePathfinder,
} from './paths/pathfinder/prepare';
export { type UpdatePathfinderOptions, updatePathfinder } from './paths/pathfinder/update';
export { type ApproachOptions, findClosestApproach } from './paths/queries/closest-approach';
export { findNearest, findPath, type NearestPath } from './paths/queries/find-path';
export {
  findReachable,
  type ReachableOptions,
  type ReachableTile,
} from './paths/queries/reachable';
export type { Seed } from './random/seed';
export { defaultValueNoiseOptions, type ValueNoiseOptions, valueNoise } from './random/value-noise';
export { type CutOff, type CutOffOptions, findCutOff } from './reach/cut-off';
export type { WalkRules } from './reach/walker';
export type { SpawnOptions } from './spawns/options';
export { pickSpawnPoints, type SpawnPoint } from './spawns/spawn-points';
export type { Route } from './theme/route';
export {
  type BuildingStyle,
  type Color,
  completeTheme,
  defaultTheme,
  type Pattern,
  type TerrainStyle,
  type Theme,
  terrainStyle,
} from './theme/theme';
export { type Advance, advanceUnits } from './units/advance';
export type { NewUnit, Position, UnitEvent, Units, UnitTraits } from './units/model';
export { type AdvanceOptions, defaultAdvanceOptions } from './units/options';
export type { Formation } from './units/orders/formation';
export { type GroupOptions, sendGroup } from './units/orders/group';
export type { UnitOrder } from './units/orders/read';
export { sendUnits, stopUnits } from './units/orders/send';
export { type StraightenOptions, straightenRoute } from './units/planning/straighten';
export {
  describeUnit,
  type UnitDetails,
  type UnitState,
  unitPosition,
  unitRoute,
  unitStates,
} from './units/queries/describe';
export { findUnitsNear } from './units/queries/near';
export { findSightSources, type SightSourceOptions } from './units/queries/sight';
export { setUnitNumbers } from './units/roster/numbers';
export {
  addUnits,
  changeUnits,
  createUnits,
  removeUnits,
  type UnitChange,
  type UnitsOptions,
} from './units/roster/roster';
export { unitSlots } from './units/roster/slots';
export {
  type Camera,
  type CameraOptions,
  type ClampCameraOptions,
  clampCamera,
  createCamera,
  fitCamera,
  panCamera,
  screenToViewport,
  viewportToScreen,
  zoomCamera,
} from './view/camera';
export { depthKey, depthOrder } from './view/depth';
export { locateTile, type PickTileOptions, pickTile } from './view/pick';
export {
  defaultProjection,
  type Point,
  type Projection,
  screenToTile,
  tileToScreen,
} from './view/projection';
export type { Standing } from './view/slices';
export { groundHeight } from './view/surface';
export { blobMask, blobMasks, cornerMask, slopeShade, tileVariant } from './view/tile-art';
export { type TileList, type TilesInViewOptions, tilesInView } from './view/tiles-in-view';
