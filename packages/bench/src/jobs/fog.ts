import {
  changedFogRects,
  createFog,
  createOccluders,
  diffFogs,
  type Fog,
  fogStateAt,
  fogTexture,
  type Occluders,
  type SightSource,
  selectRect,
  setBlocked,
  type UpdateFogOptions,
  uniteFogs,
  updateFog,
  updateOccluders,
} from '@x/iso-map';
import { isSeen } from '../../../iso-map/test/fog/ray-caster';
import { expectThat, type Job, type Run } from '../harness/job';
import { GROUNDS, OPAQUE_TERRAIN, opaqueTiles, SIDE } from '../inputs/fog/grounds';
import { type Armies, armyFrames } from '../inputs/fog/layouts';
import { type Frames, fogRivals, play } from '../inputs/fog/rivals';
import { fogAfter, plainTextureAfter, sightFrames, slowFrames } from '../inputs/world/sight';
import { areEqual, sizeName } from '../inputs/world/worlds';

const countOf = (sources: number): string =>
  `${sources.toLocaleString('en')} moving source${sources > 1 ? 's' : ''}`;

/**
 * The sides take the frames in turn. Each round of them starts in the dark and with new occluders,
 * so that it explores new ground and finds no view that the round before left.
 */
function ticking(side: number, frames: Frames, occluders?: Occluders, sides = 1): Run {
  const dark = createFog({ width: side, height: side });
  const fogs = new Array<Fog>(sides);
  let options: UpdateFogOptions | undefined;
  let turn = 0;
  return play(frames, (sources) => {
    if (sources === frames[0]) {
      fogs.fill(dark);
      options = occluders && { occluders: { ...occluders } };
    }
    turn = (turn + 1) % sides;
    fogs[turn] = updateFog(fogs[turn], sources, options);
    return fogs[turn];
  });
}

const plain = (side: number, sources: number): Job => ({
  name: `updateFog, ${sizeName(side)}, ${countOf(sources)}`,
  async setup() {
    // One source is a unit. More have a castle, and a tower for each twenty units.
    const towers = Math.round((sources - 1) / 21);
    const frames = sightFrames(side, Math.max(sources - 1 - towers, 1), towers).map((all) =>
      all.slice(-sources),
    );
    return {
      ours: ticking(side, frames),
      rivals: await fogRivals(side, frames),
      check() {
        const texture = fogTexture(fogAfter(side, frames));
        return void expectThat(
          areEqual(texture, plainTextureAfter(side, frames)),
          'the fogs agree',
        );
      },
    };
  },
});

const blocked = (ground: keyof typeof GROUNDS, isSlow = false): Job => ({
  name: `updateFog with occluders, ${ground}, ${countOf(1051)}${isSlow ? ', 16 ticks to a tile' : ''}`,
  async setup() {
    const map = GROUNDS[ground]();
    const quick = sightFrames(SIDE, 1000, 50);
    const frames = isSlow ? slowFrames(quick, 1000) : quick;
    const start = performance.now();
    const occluders = createOccluders(map, { terrain: OPAQUE_TERRAIN });
    const setUp = performance.now() - start;
    const opaque = opaqueTiles(map);
    return {
      ours: ticking(SIDE, frames, occluders),
      rivals: await fogRivals(SIDE, frames, opaque),
      check() {
        const isOpaque = (x: number, y: number): boolean => opaque[y * SIDE + x] === 1;
        for (const source of frames[0].slice(0, 100)) {
          const fog = updateFog(createFog(map), [source], { occluders });
          const disc = diffFogs(createFog(map), updateFog(createFog(map), [source]));
          const agrees = disc.every(
            (tile) => (fogStateAt(fog, tile) === 'visible') === isSeen(isOpaque, source, tile),
          );
          expectThat(agrees, 'a plain ray caster agrees');
        }
        return [['createOccluders, first call', `${setUp.toFixed(1)} ms`]];
      },
    };
  },
});

const marching = (layout: string, armies: Armies, ground?: keyof typeof GROUNDS): Job => ({
  name: `updateFog${ground ? ` with occluders, ${ground}` : `, ${sizeName(SIDE)}`}, ${layout}`,
  async setup() {
    const frames = armyFrames(armies);
    const map = ground && GROUNDS[ground]();
    const occluders = map && createOccluders(map, { terrain: OPAQUE_TERRAIN });
    return {
      ours: ticking(SIDE, frames, occluders, armies.sides),
      rivals: await fogRivals(SIDE, frames, map && opaqueTiles(map)),
      check() {
        const dark = createFog({ width: SIDE, height: SIDE });
        const look = (sources: SightSource[]): Fog => updateFog(dark, sources, { occluders });
        const apart = uniteFogs(frames[0].map((source) => look([source])));
        const agrees = diffFogs(look(frames[0]), apart).length === 0;
        return void expectThat(agrees, 'the sources see together what they do apart');
      },
    };
  },
});

const BATTLE: Armies = { sides: 2, troops: 1, members: 5000, tilesATick: 0.2 };

const editing: Job = {
  name: `updateOccluders, ${sizeName(SIDE)}, a building`,
  setup() {
    const map = GROUNDS['a generated map']();
    const options = { terrain: OPAQUE_TERRAIN };
    const occluders = createOccluders(map, options);
    const edited = setBlocked(map, selectRect(map, { x: 510, y: 510, width: 3, height: 3 }), true);
    const ours = (): Occluders => updateOccluders(occluders, edited);
    return {
      ours,
      check: () =>
        void expectThat(
          areEqual(ours().opaque, createOccluders(edited, options).opaque),
          'fresh occluders agree',
        ),
    };
  },
};

/** Two fogs a tick apart. */
function twoFogs(units: number): [Fog, Fog] {
  const frames = sightFrames(SIDE, units, Math.round(units / 20));
  return [fogAfter(SIDE, frames.slice(0, -1)), fogAfter(SIDE, frames)];
}

const texturing: Job = {
  name: `fogTexture, ${sizeName(SIDE)}`,
  setup() {
    const frames = sightFrames(SIDE, 1000, 50);
    const fog = fogAfter(SIDE, frames);
    const out = new Uint8Array(SIDE * SIDE);
    return {
      ours: () => fogTexture(fog, { out }),
      check: () =>
        void expectThat(areEqual(out, plainTextureAfter(SIDE, frames)), 'the textures agree'),
    };
  },
};

const comparing = (units: number, sources: number): Job => ({
  name: `changedFogRects, ${sizeName(SIDE)}, ${countOf(sources)}`,
  setup() {
    const [before, after] = twoFogs(units);
    return {
      ours: () => changedFogRects(before, after),
      check() {
        const rects = changedFogRects(before, after);
        const isCovered = diffFogs(before, after).every(({ x, y }) =>
          rects.some((it) => x >= it.x && x < it.x + it.width && y >= it.y && y < it.y + it.height),
        );
        return void expectThat(isCovered, 'each change is in a rectangle');
      },
    };
  },
});

export default [
  ...[1, 24, 200, 1051, 10_000].map((sources) => plain(SIDE, sources)),
  plain(250, 64),
  plain(3163, 10_000),
  marching('1,050 moving sources in 50 squads', {
    sides: 1,
    troops: 50,
    members: 21,
    tilesATick: 1,
  }),
  marching('1,050 moving sources in 5 armies', {
    sides: 1,
    troops: 5,
    members: 210,
    tilesATick: 1,
  }),
  marching('a crowd of 5,000 for each of 2 sides, 5 ticks to a tile', BATTLE),
  blocked('a generated map'),
  blocked('smooth noise'),
  blocked('rough noise'),
  blocked('a generated map', true),
  blocked('rough noise', true),
  marching('a crowd of 5,000 for each of 2 sides, 5 ticks to a tile', BATTLE, 'rough noise'),
  marching(
    'a crowd of 5,000 for each of 8 sides, 5 ticks to a tile',
    { ...BATTLE, sides: 8 },
    'rough noise',
  ),
  editing,
  texturing,
  comparing(22, 24),
  comparing(1000, 1051),
] satisfies Job[];
