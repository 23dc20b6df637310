import type {
  Building,
  Camera,
  Fog,
  IsoMap,
  Point,
  Route,
  Theme,
  Tile,
  TileRect,
} from '@x/iso-map';
import type { Texture } from 'pixi.js';
import type { TiledPictures } from './tiled/options';

/** A texture, and how it stands on the ground. */
export interface Picture {
  readonly texture: Texture;
  /**
   * The point of the texture, from 0 to 1, that touches the ground. On a footprint it is put at the
   * near corner.
   * @defaultValue The texture's own anchor, or else the middle of its lower edge. On a footprint,
   * the point of that edge that lets the texture cover the footprint from side to side.
   */
  readonly anchor?: Point;
  /**
   * The texture's width on screen, in tile widths.
   * @defaultValue Its own width in pixels at zoom 1. On a footprint, the footprint's width.
   */
  readonly span?: number;
}

/** How a building stands among its neighbours. */
export interface BuildingState {
  /** The sides on which it meets a wall, a gate or a tower: 1 for +x, 2 for +y, 4 for −x and 8 for −y. */
  readonly joins: number;
  /** How far a gate is open, from 0 to 1. */
  readonly opening: number;
}

/** Chooses a building's picture. It is called when the map changes, and for a gate in every update. */
export type ChoosePicture = (building: Building, state: BuildingState) => Texture | Picture;

/** A game's own pictures. What is left out is drawn in ours. */
export interface Art {
  /**
   * By terrain name: the trees or rocks to scatter, and the share of its tiles that have one.
   * @defaultValue Ours, on each terrain that has no texture of the game's.
   */
  readonly scenery?: Readonly<
    Record<string, { readonly pictures: readonly (Texture | Picture)[]; readonly density: number }>
  >;
  /** By kind of building. */
  readonly buildings?: Readonly<Record<string, Texture | Picture | ChoosePicture>>;
  /** Pictures to choose among for a blocked tile that has no building. With none, it is left bare. */
  readonly blocked?: readonly (Texture | Picture)[];
  readonly chest?: Texture | Picture;
  /** It stands on 5 × 5 tiles, at the castle and at each side's start. */
  readonly castle?: Texture | Picture;
  /** It stands on a stronghold's square, or on the middle 7 × 7 tiles of a larger one. */
  readonly stronghold?: Texture | Picture;
}

export interface MapLayerOptions {
  readonly map: IsoMap;
  /**
   * By terrain name: a picture of the ground from above that repeats without a seam. It may be a
   * frame of a sprite sheet. Diamonds with clear corners are taken as `tiles`.
   * @defaultValue Ours, in the theme's colours.
   */
  readonly textures?: Readonly<Record<string, Texture>>;
  /**
   * The tiles along one side of a ground texture.
   * @defaultValue `4`
   */
  readonly tilesPerTexture?: number;
  /**
   * By terrain name: a diamond tile, or several to choose among. They are drawn flat, in place of our
   * ground. A picture's `anchor` goes on the center of its tile.
   * @defaultValue None.
   */
  readonly tiles?: Readonly<Record<string, Texture | Picture | readonly (Texture | Picture)[]>>;
  /**
   * A Tiled map's own art, which is drawn flat in place of our ground.
   * @defaultValue None.
   */
  readonly tiled?: TiledPictures;
  /** @defaultValue Ours, in the theme's colours. */
  readonly art?: Art;
  /**
   * The colours of all that the game brings no picture for, as for `renderMap`.
   * @defaultValue `defaultTheme`
   */
  readonly theme?: Partial<Theme>;
  /**
   * A step between two tiles that is higher than this is drawn as a rock face. Give it the `maxClimb`
   * of your walkers, or `Infinity` for no cliffs.
   * @defaultValue In a game's view, that of its `walker` if it has one. Otherwise `1`.
   */
  readonly maxClimb?: number;
  /**
   * By side: the colour that it wears, such as `'#3568c4'`.
   * @defaultValue For `player` and `enemy`, the roofs of the theme's castle and stronghold. For a
   * name such as `red`, that colour, and for any other, one made from the name.
   */
  readonly sides?: Readonly<Record<string, string>>;
}

/** Something of the game's that stands at `x` and `y`, in tiles. It shows only while in sight. */
export interface MapSprite extends Picture, Tile {
  /**
   * Mirrors it about its anchor.
   * @defaultValue `false`
   */
  readonly flip?: boolean;
  /** @defaultValue `0xffffff` */
  readonly tint?: number;
  /** @defaultValue `1` */
  readonly alpha?: number;
  /**
   * Whose it is. The gates that are open to this side rise as it comes near.
   * @defaultValue `'player'`
   */
  readonly side?: string;
}

/** A building that is being placed. It is drawn see-through, on green or on red. */
export interface BuildingSite {
  readonly building: Building;
  readonly isAllowed: boolean;
}

/** A ring on the ground, round a position in tiles. */
export interface GroundMarker extends Tile {
  /**
   * In tiles.
   * @defaultValue `0.4`
   */
  readonly radius?: number;
  /** @defaultValue The theme's `marker`. */
  readonly color?: string;
}

/** All that one frame shows. Each update reads the lists afresh, so they may be edited in place. */
export interface MapScene<Sprite extends MapSprite = MapSprite> {
  readonly map: IsoMap;
  readonly camera: Camera;
  /** @defaultValue No fog: every tile is in sight. */
  readonly fog?: Fog;
  /**
   * Units and the like.
   * @defaultValue None.
   */
  readonly sprites?: readonly Sprite[];
  /** @defaultValue None. */
  readonly routes?: readonly Route[];
  /** @defaultValue None. */
  readonly markers?: readonly GroundMarker[];
  /** @defaultValue None. */
  readonly selection?: TileRect | readonly Tile[] | null;
  /**
   * One, or a list such as the pieces of a wall.
   * @defaultValue None.
   */
  readonly site?: BuildingSite | readonly BuildingSite[] | null;
  /**
   * Whose the map's castle is or, on a map for several sides, each of its `starts`.
   * @defaultValue `['player']`
   */
  readonly castles?: readonly string[];
  /**
   * The game's clock, which moves the water.
   * @defaultValue `0`
   */
  readonly seconds?: number;
}
