import { encodePng } from '@x/core/png';
import { createCamera, generateMap } from '@x/iso-map';
import { renderMap } from '@x/iso-map/render';
import { expectThat, type Job } from '../harness/job';

/** The signature, the header chunk, and the length and name of the one data chunk. */
const DATA_START = 41;
/** That chunk's checksum, and the end chunk. */
const TRAILER = 16;

async function scanlinesOf(png: Uint8Array<ArrayBuffer>): Promise<Uint8Array> {
  const packed = new Blob([png.subarray(DATA_START, -TRAILER)]).stream();
  const unpacked = new Response(packed.pipeThrough(new DecompressionStream('deflate')));
  return new Uint8Array(await unpacked.arrayBuffer());
}

const encoding = (width: number, height: number): Job => ({
  name: `encodePng, a view of ${width} × ${height}`,
  setup() {
    const map = generateMap({ seed: 1 });
    const image = renderMap(map, createCamera({ width, height, center: map.castle, zoom: 0.1 }));
    return {
      ours: () => encodePng(image),
      async check() {
        const png = encodePng(image);
        const scanlines = await scanlinesOf(png);
        // Each row follows one byte that names its filter, which is none.
        const isSame = (byte: number, i: number): boolean =>
          byte === scanlines[i + 1 + Math.floor(i / (width * 4))];
        expectThat(image.data.every(isSame), 'the file holds the pixels');
        return [['file', `${Math.round(png.length / 1000)} kB`]];
      },
    };
  },
});

export default [encoding(256, 256), encoding(1280, 720), encoding(4048, 2277)];
