import { encodePng } from '@x/core/png';

export default {
  encodePng: (keep) => encodePng(keep({ width: 1, height: 1, data: new Uint8ClampedArray(4) })),
};
