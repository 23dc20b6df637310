import type { TileRect } from '../../map/model';
import type { Point, Projection } from '../../view/projection';
import type { GidChunk } from '../import/layers/offsets';
import type { Standing } from '../import/objects/features';
import type { CellNumbering } from '../import/stagger';

/**
 * All that it takes to draw a Tiled map, as plain data. Places are pixels of the screen, as
 * `tileToScreen` gives them with `projection`. In an orthogonal map they count from its top left.
 */
export interface TiledArt extends CellNumbering {
  readonly orientation: 'orthogonal' | 'isometric' | 'staggered';
  /** The size of a tile. The art is flat, so it has no lift. */
  readonly projection: Projection;
  /** The size of the imported map. */
  readonly width: number;
  readonly height: number;
  /** The paths of the picture files, from the map's folder. */
  readonly images: readonly string[];
  /** By gid, with the flags that flip it. A tile with no known picture is left out. */
  readonly tiles: Readonly<Record<number, ArtTile>>;
  /** From the bottom up. */
  readonly layers: readonly ArtLayer[];
  /** The map's terrain as it was imported. Where a map differs from it, it has been painted. */
  readonly terrain: Uint8Array;
  /** The castles and the like that the designer gave no picture, but only a point or another shape. */
  readonly marked: readonly Standing[];
  /** What there is to paint with. */
  readonly brushes: readonly ArtBrush[];
}

/** A rectangle of a picture file. */
export interface TilePicture extends TileRect {
  readonly image: string;
  /** A colour that is not drawn, as `#rrggbb`. */
  readonly transparent?: string;
  /** Set if it is the whole file, which may have been resized since Tiled measured it. */
  readonly isWhole?: true;
  /** Set if the tileset does not say how wide its sheet is. The rectangle then takes it for one row. */
  readonly cell?: { readonly id: number; readonly margin: number; readonly spacing: number };
}

/** Where a picture is drawn: its top left corner, and the way from there to the two beside it. */
export interface ArtQuad {
  readonly corner: Point;
  readonly across: Point;
  readonly down: Point;
}

/** One frame, unless it is animated. */
export type ArtFrames = readonly { readonly picture: TilePicture; readonly milliseconds: number }[];

/** Its quad counts from the center of its tile. */
export interface ArtTile extends ArtQuad {
  readonly frames: ArtFrames;
  /** Whether it gives its cell a terrain, and so goes when that is painted over. */
  readonly isTerrain: boolean;
}

export interface ArtObject extends ArtQuad {
  readonly frames: ArtFrames;
  readonly opacity: number;
  /** Where it stands on the map. */
  readonly position: Point;
  /** The chest or the like that it is a picture of. */
  readonly shows?: Standing;
}

export type ArtLayer = {
  readonly name: string;
  readonly visible: boolean;
  /** Red, green, blue and alpha, from 0 to 1. The alpha includes its opacity. */
  readonly tint: readonly number[];
} & (
  | {
      readonly type: 'tilelayer';
      /** By Tiled's own cells. */
      readonly chunks: readonly GidChunk[];
      readonly offset: Point;
      /** The whole tiles by which that offset moves it on the map. */
      readonly step: Point;
    }
  | {
      readonly type: 'objectgroup';
      /** In the order in which they are drawn. */
      readonly objects: readonly ArtObject[];
    }
  | {
      readonly type: 'imagelayer';
      readonly image: string;
      readonly transparent?: string;
      readonly corner: Point;
      readonly repeat: { readonly x: boolean; readonly y: boolean };
    }
);

/** A tile of a terrain set, or one that is all of one terrain. */
export interface ArtBrush {
  readonly gid: number;
  /** Brushes of one terrain set share a number. It is -1 for a tile that is in none. */
  readonly set: number;
  /** A terrain, or -1, clockwise from the north edge: edge, corner, edge and so on. */
  readonly marks: readonly number[];
  /** How often it is chosen among tiles that fit as well. */
  readonly probability: number;
}
