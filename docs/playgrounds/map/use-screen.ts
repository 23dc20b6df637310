import { type Camera, changeBuilding, defaultProjection, type GameCommand } from '@x/iso-map';
import { createGameScreen, type GameScreen, type PickedInGame } from '@x/iso-map-pixi';
import { type Ref, type ShallowRef, shallowRef, watch } from 'vue';
import { complain, notify } from '../shared/messages';
import { carryOut, objectionTo } from './game/commands';
import { ADVENTURER } from './game/rules';
import { originOf, type Session, type World } from './session';
import type { Settings } from './settings';
import { loadArt } from './tiled/art';

/** In CSS pixels: wide enough to tell who is who, and narrow enough to see the town's walls. */
const firstTileWidth = (): number => Math.min(Math.max(innerWidth / 32, 24), 40);

/** A game screen in the element. Each world gets a new one, since it may have art of its own. */
export function useScreen(
  element: Ref<HTMLElement | undefined>,
  { world, kingdom, act }: Session,
  settings: Settings,
): ShallowRef<GameScreen | undefined> {
  const screen = shallowRef<GameScreen>();
  let left: { world: World; camera: Camera } | undefined;

  function onCommand(asked: GameCommand): void {
    const command = asked.type === 'move' ? { ...asked, formation: settings.formation } : asked;
    const { game, problems } = carryOut(kingdom.value, command);
    act(() => game);
    if (problems.length) notify(`${problems[0]}.`);
  }

  /** A click on a gate opens it to your people, or shuts it. */
  function onClick({ kind, thing }: PickedInGame): void {
    if (kind !== 'building' || !thing.openTo) return;
    const openTo = thing.openTo.length ? [] : ['player'];
    act((before) => ({ ...before, map: changeBuilding(before.map, thing, { openTo }) }));
    notify(openTo.length ? 'The gate is open to your people.' : 'The gate is shut.');
  }

  async function create(parent: HTMLElement, { tiled: source }: World): Promise<GameScreen> {
    const game = kingdom.value;
    const tiled = source && (await loadArt(source));
    return createGameScreen({
      ...{ parent, game, tiled, onCommand, onClick },
      veto: (command) => objectionTo(kingdom.value, command),
      units: { [ADVENTURER.kind]: 'rider', crowd: 'worker' },
      center: game.map.castle ?? { x: game.map.width >> 1, y: game.map.height >> 1 },
      zoom: firstTileWidth() / (tiled?.art.projection.tileWidth ?? defaultProjection.tileWidth),
      // On a page, the mouse crosses the edges on its way to the buttons.
      edges: false,
    });
  }

  watch([element, world], async ([parent, shown], _, onCleanup) => {
    if (!parent) return;
    let isWanted = true;
    let made: GameScreen | undefined;
    onCleanup(() => {
      isWanted = false;
      screen.value = undefined;
      left = made && { world: shown, camera: made.controls.camera };
      made?.destroy();
    });
    try {
      made = await create(parent, shown);
    } catch (error) {
      complain('Cannot draw the map. It needs a browser with WebGL 2.', (error as Error).message);
      return;
    }
    if (!isWanted) return made.destroy();
    if (left && originOf(left.world) === originOf(shown)) made.controls.camera = left.camera;
    screen.value = made;
  });
  return screen;
}
