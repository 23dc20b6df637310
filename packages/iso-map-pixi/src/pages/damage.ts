import {
  changedFogRect,
  changedFogRects,
  diffFogs,
  type Fog,
  groundTexture,
  heightAt,
  type IsoMap,
  type TileRect,
  uniteFogs,
} from '@x/iso-map';
import { growRect, uniteRects } from '@x/iso-map/internal';

/** The tiles whose picture has changed. */
export interface Damage {
  readonly rects: readonly TileRect[];
  /** Whether the old picture is too wrong to show meanwhile. */
  readonly isSevere: boolean;
}

/** A tile's terrain, light and height show this many tiles beyond its edges. */
const BLEND_REACH = 1.25;
/** An edit of more tiles than this is as good as another map. */
const MAX_EDIT_TILES = 128 * 128;
/** Past this many rectangles of discoveries, listing their tiles costs more than it saves. */
const MAX_LISTED_RECTS = 16;

/** Narrows the rectangles of `changedGround`, which allow for the furthest that any edit reaches. */
export function editDamage(
  before: IsoMap,
  after: IsoMap,
  edited: readonly TileRect[],
  water: readonly number[],
): Damage {
  const area = edited.reduce((sum, { width, height }) => sum + width * height, 0);
  if (area > MAX_EDIT_TILES) return { rects: edited, isSevere: true };
  const rects = edited.flatMap((rect) => {
    const [old, now] = [before, after].map(
      (map) => new Uint32Array(groundTexture(map, { rect, water }).buffer),
    );
    const changed: TileRect[] = [];
    for (let y = rect.y, at = 0; y < rect.y + rect.height; y++) {
      for (let x = rect.x; x < rect.x + rect.width; x++, at++) {
        const index = y * after.width + x;
        const isSame =
          old[at] === now[at] &&
          before.blocked[index] === after.blocked[index] &&
          (before.closedSteps?.[index] ?? 0) === (after.closedSteps?.[index] ?? 0) &&
          heightAt(before, { x, y }) === heightAt(after, { x, y });
        if (!isSame) changed.push({ x, y, width: 1, height: 1 });
      }
    }
    return changed.length ? [growRect(changed.reduce(uniteRects), BLEND_REACH)] : [];
  });
  return { rects, isSevere: false };
}

/**
 * Unexplored ground has no scenery and hides nothing, so a discovery changes a page. Sight that
 * comes and goes does not. Where ground is unknown again, as for another side, the old picture would
 * give it away.
 */
export function fogDamage(map: IsoMap, before: Fog | undefined, after: Fog | undefined): Damage {
  if (before === after) return { rects: [], isSevere: false };
  if (!before || !after) {
    return { rects: [{ x: 0, y: 0, width: map.width, height: map.height }], isSevere: !before };
  }
  const [old, now] = [before, after].map((fog) => ({ ...fog, visibleChunks: fog.exploredChunks }));
  const found = changedFogRects(old, now);
  const isSevere = found.length > 0 && changedFogRect(uniteFogs([now, old]), now) !== null;
  const rects =
    found.length === 0 || found.length > MAX_LISTED_RECTS
      ? found
      : diffFogs(old, now).map(({ x, y }) => ({ x, y, width: 1, height: 1 }));
  return { rects: rects.map((rect) => growRect(rect, 1)), isSevere };
}
