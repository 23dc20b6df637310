import {
  type Camera,
  clampCamera,
  createCamera,
  defaultProjection,
  type IsoMap,
  type Tile,
  tileToScreen,
} from '@x/iso-map';
import { onMounted, onUnmounted, type Ref, shallowRef } from 'vue';

/** A dense screen gets more pixels, up to about as many as a frame can afford. */
const MAX_PIXELS = 1_200_000;
/** Wide enough, in CSS pixels, to see the castle's walls, and narrow enough to see past its sight. */
const firstTileWidth = (): number => Math.min(Math.max(innerWidth / 110, 7), 16);

export interface MapCamera {
  readonly camera: Ref<Camera>;
  /** Takes the camera, as far as it may go. */
  readonly move: (to: Camera) => void;
  readonly lookAt: (tile: Tile) => void;
}

/** A camera that starts over the castle and keeps the size of the canvas. */
export function useCamera(
  canvas: Ref<HTMLCanvasElement | undefined>,
  map: () => IsoMap,
): MapCamera {
  const { castle, width, height } = map();
  const center = castle ?? { x: width >> 1, y: height >> 1 };
  const zoom = firstTileWidth() / defaultProjection.tileWidth;
  const camera = shallowRef(createCamera({ width: 1, height: 1, center, zoom }));
  let density = 1;

  const move = (to: Camera): void => {
    camera.value = clampCamera(to, map());
  };
  const observer = new ResizeObserver(([{ contentRect: box }]) => {
    if (box.width < 1 || box.height < 1) return;
    const before = density;
    const affordable = Math.sqrt(MAX_PIXELS / (box.width * box.height));
    density = Math.max(Math.min(devicePixelRatio, affordable), 1);
    move({
      ...camera.value,
      width: Math.round(box.width * density),
      height: Math.round(box.height * density),
      zoom: (camera.value.zoom * density) / before,
    });
  });
  onMounted(() => canvas.value && observer.observe(canvas.value));
  onUnmounted(() => observer.disconnect());

  return { camera, move, lookAt: (tile) => move({ ...camera.value, ...tileToScreen(tile) }) };
}
