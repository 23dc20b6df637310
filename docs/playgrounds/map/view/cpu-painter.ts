import { chestAt, type Image, pickTile, type Tile, type TileRect } from '@x/iso-map';
import { type Frame, type Marker, renderFrame } from '@x/iso-map/render';
import { distance } from '../game/orders';
import { markerOf, type Painter, type Scene, THEME } from './scene';

/** Draws with the software renderer, which is the faster where there is no graphics card. */
export function createCpuPainter(): Painter {
  const canvas = document.createElement('canvas');
  let frame: Frame | undefined;
  let shown: Scene | undefined;

  return {
    canvas,
    draw(scene) {
      const { map, camera, fog, routes, people, selection, site } = scene;
      const outline =
        (color: string) =>
        ({ x, y }: Tile): Marker => ({ x, y, shape: 'tile', color });
      const markers = [
        ...selection.map(outline('#fff')),
        ...[site ?? []]
          .flat()
          .flatMap((it) => footprintOf(it.building).map(outline(it.isAllowed ? '#5f5' : '#f44'))),
        ...people.map(markerOf),
      ];
      frame = renderFrame(map, camera, { fog, routes, markers, theme: THEME, out: frame });
      showImage(canvas, frame.image);
      shown = scene;
    },
    pick({ x, y }) {
      if (!shown) return null;
      const { map, camera, people } = shown;
      // A chest's lid is drawn over the tile behind it, so the ground a little lower counts too.
      const drops = [0, 0.3, 0.6].map(
        (share) => share * camera.projection.tileHeight * camera.zoom,
      );
      const tiles = drops.map((drop) => pickTile(map, camera, { x, y: y + drop }));
      const tile = tiles.find((tile) => tile && chestAt(map, tile)) ?? tiles[0];
      return tile && { tile, person: people.find((person) => distance(person, tile) < 1) };
    },
  };
}

function footprintOf({ x, y, width, height }: TileRect): Tile[] {
  return Array.from({ length: width * height }, (_, i) => ({
    x: x + (i % width),
    y: y + Math.floor(i / width),
  }));
}

/** Shows an image on a canvas, which takes its size. */
export function showImage(canvas: HTMLCanvasElement, { width, height, data }: Image): void {
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  canvas.getContext('2d')?.putImageData(new ImageData(data, width), 0, 0);
}
