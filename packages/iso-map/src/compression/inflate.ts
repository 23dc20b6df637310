import { Gunzip, gunzipSync, Unzlib, unzlibSync } from 'fflate';
import { adler32, crc32 } from './checksums';
import { ensure } from './ensure';

/** Deflate expands about a thousand times at most, so a piece this long does little harm. */
const PIECE = 8192;

/** Unpacks into `out` and returns the length. Throws an `Error` if the data is bad or does not fit. */
export function unzlib(packed: Uint8Array, out: Uint8Array): number {
  const bytes = inflate(packed, out, unzlibSync, Unzlib);
  ensure(adler32(bytes) === trailer(packed, 4).getUint32(0), 'its checksum is wrong');
  return bytes.length;
}

/** As `unzlib`. */
export function gunzip(packed: Uint8Array, out: Uint8Array): number {
  const bytes = inflate(packed, out, gunzipSync, Gunzip);
  ensure(crc32(bytes) === trailer(packed, 8).getUint32(0, true), 'its checksum is wrong');
  return bytes.length;
}

/** fflate reads on when its output is full, so long input is fed in pieces, to stop in time. */
function inflate(
  packed: Uint8Array,
  out: Uint8Array,
  atOnce: typeof unzlibSync,
  Stream: typeof Unzlib | typeof Gunzip,
): Uint8Array {
  let end = 0;
  if (packed.length <= PIECE) {
    end = atOnce(packed, { out }).length;
  } else {
    const stream = new Stream((piece) => {
      ensure(end + piece.length < out.length, 'it holds more');
      out.set(piece, end);
      end += piece.length;
    });
    for (let at = 0; at < packed.length; at += PIECE) {
      stream.push(packed.subarray(at, at + PIECE), at + PIECE >= packed.length);
    }
  }
  ensure(end < out.length, 'it holds more');
  return out.subarray(0, end);
}

function trailer(packed: Uint8Array, length: number): DataView {
  return new DataView(packed.slice(-length).buffer);
}
