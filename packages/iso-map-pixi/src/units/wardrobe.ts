import type { Game } from '@x/iso-map';
import { bodyOf } from '@x/iso-map/internal';
import { Color, type Texture, type TextureSource } from 'pixi.js';
import type { SideColors } from '../art/sides';
import { type FigureName, type Reel, readReel } from './art';
import { paintFigure } from './figures/sheet';
import { createLook, type Look, type Sheet } from './look';

/** How the units of one kind, side and body are drawn. */
export interface Outfit {
  readonly look: Look;
  /** From the lowest byte up: red, green, blue, and whether the frames wear it. */
  readonly color: number;
  readonly scale: number;
  /** In tiles. */
  readonly radius: number;
  /** How high it flies, in half tile widths. */
  readonly altitude: number;
}

export interface Wardrobe {
  /** Gives the outfit of the unit in a slot of this game. */
  readonly dress: (game: Game, tileWidth: number) => (slot: number) => Outfit;
  readonly destroy: () => void;
}

/** A unit with no art gets the first of our figures that its kind or its way of moving names. */
const NAMED_BY: readonly [FigureName, RegExp][] = [
  ['boat', /boat|ship|galley|sail/i],
  ['rider', /rider|knight|cavalry|horse/i],
  ['archer', /archer|ranger|bow/i],
  ['mage', /mage|wizard|priest|monk/i],
  ['raider', /raider|bandit|barbarian/i],
  ['worker', /worker|villager|peasant|builder/i],
];
/** The body that our figures are painted for. A larger one enlarges them, by a little less. */
const USUAL_RADIUS = 0.3;
const GROWTH = 0.75;
const FLYING_HEIGHT = 2.2;

export function createWardrobe(
  given: ReadonlyMap<string, Reel | FigureName>,
  colorOf: SideColors,
): Wardrobe {
  const painted = new Map<FigureName, { reel: Reel; sheet: Texture }>();
  const looks = new Map<Reel, Look>();
  const sheets = new Map<TextureSource, Sheet>();
  /** By profile and kind. */
  let outfits: Map<string | undefined, Outfit>[] = [];
  let madeFor: readonly unknown[] = [];

  function reelOf(name: FigureName): Reel {
    const known = painted.get(name);
    if (known) return known.reel;
    const { art, sheet } = paintFigure(name);
    painted.set(name, { reel: readReel(art, name), sheet });
    return reelOf(name);
  }

  function tailor({ units, rules }: Game, slot: number, tileWidth: number): Outfit {
    const profile = units.profiles[units.profileIds[slot]];
    const { kind = '', moves = '' } = units.traits[slot];
    const body = bodyOf(profile, rules);
    const named = NAMED_BY.find(([, words]) => words.test(`${kind} ${moves}`))?.[0] ?? 'soldier';
    const art = given.get(kind) ?? (body.flies ? 'dragon' : named);
    const reel = typeof art === 'string' ? reelOf(art) : art;
    const look = looks.get(reel) ?? createLook(reel, tileWidth, sheets);
    looks.set(reel, look);
    const radius = body.radius || USUAL_RADIUS;
    return {
      look,
      color:
        new Color(colorOf(profile.side)).toLittleEndianNumber() |
        (look.hasSideColor ? 0xff << 24 : 0),
      scale: typeof art === 'string' ? (radius / USUAL_RADIUS) ** GROWTH : 1,
      radius,
      altitude: body.flies ? FLYING_HEIGHT : 0,
    };
  }

  return {
    dress(game, tileWidth) {
      const { profiles, profileIds, traits } = game.units;
      const inputs = [tileWidth, profiles, game.rules];
      if (tileWidth !== madeFor[0]) looks.clear();
      if (inputs.some((it, i) => it !== madeFor[i])) outfits = profiles.map(() => new Map());
      madeFor = inputs;
      return (slot) => {
        const byKind = outfits[profileIds[slot]];
        const { kind } = traits[slot];
        let outfit = byKind.get(kind);
        if (!outfit) {
          outfit = tailor(game, slot, tileWidth);
          byKind.set(kind, outfit);
        }
        return outfit;
      };
    },
    destroy() {
      for (const { sheet } of painted.values()) sheet.destroy(true);
      painted.clear();
    },
  };
}
