import type { MapLayerOptions, MapScene } from '@x/iso-map-pixi';
import type { Contest, Rival } from '../harness/job';
import { play, warmUp } from './gpu';
import type { Scene } from './pixi-scenes';
import { chunkedTilemap, openStage, type PixiStage, type TileArt } from './pixi-views';

/** Plays the scenes on our layer. `extras` adds to each. */
export async function openLayer(
  scenes: readonly Scene[],
  extras: (index: number, stage: PixiStage) => Partial<MapScene> = () => ({}),
  options: Partial<MapLayerOptions> = {},
): Promise<Pick<Contest, 'ours' | 'check'>> {
  const { createMapLayer } = await import('@x/iso-map-pixi');
  const stage = await openStage(scenes[0].camera);
  const { app } = stage;
  const whole = scenes.map(({ map, camera, fog }, i) => ({
    map,
    camera,
    fog,
    seconds: i / 60,
    ...extras(i, stage),
  }));
  let layer = createMapLayer({ map: scenes[0].map, ...options });
  const draw = (index: number): void => {
    layer.update(whole[index]);
    app.renderer.render(layer);
  };
  warmUp(app.canvas, scenes.length, draw);
  // A new layer has none of the pages that the first was asked for.
  layer.destroy();
  layer = createMapLayer({ map: scenes[0].map, ...options });
  const { run, facts } = play('the layer', app.canvas, scenes.length, draw);
  return { ours: run, check: facts };
}

export async function openTilemap(
  scenes: readonly Scene[],
  side: number,
  art?: TileArt,
): Promise<Rival> {
  const stage = await openStage(scenes[0].camera);
  const draw = await chunkedTilemap(stage, scenes[0].map, scenes, side, art);
  return play(`@pixi/tilemap 5.0.2 in chunks of ${side}`, stage.app.canvas, scenes.length, draw);
}
