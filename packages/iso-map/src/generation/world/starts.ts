import type { Tile } from '../../map/model';
import { createDraw } from '../../random/seed';
import type { Draft } from '../draft';
import { CELL } from '../land/sketch';
import type { MapPlan } from '../plan';
import type { Connect, IsReached } from '../routes/causeways';
import { joinLand } from '../routes/join';
import type { GenerationRules } from '../rules';
import { gapBetween } from '../sites/deal';
import { HOMELAND_FADE } from './homelands';
import type { WorldRules } from './rules';

/** Where the sides begin. */
export interface Starts {
  /** The castle, and then any other sides' starts. */
  readonly starts: readonly Tile[];
  /** The radius round each start that no river enters. */
  readonly homeland: number;
  /** The radius within which every start has the same land. */
  readonly alike: number;
  /** The length of which `strongholdDistance` is a share. */
  readonly span: number;
}

/** The ring's radius, as a share of the shorter side. A continent's keeps within its coasts. */
const RING = 0.32;
const CONTINENT_RING = 0.26;
/** A homeland's radius, where there is room for it. */
const HOMELAND = 60;
const DEGREES = 360;

/** One start in the middle, or several that are equally spaced round a ring, on nodes of the sketch. */
export function planStarts(rules: GenerationRules & WorldRules, key: number): Starts {
  const { width, height, sides, land, townRadius } = rules;
  const shorter = Math.min(width, height);
  if (sides === 1) {
    const middle = { x: width >> 1, y: height >> 1 };
    return { starts: [middle], span: shorter, alike: 0, homeland: townRadius };
  }
  const radius = shorter * (land === 'continent' ? CONTINENT_RING : RING);
  const turn = createDraw(~key)(DEGREES) / DEGREES;
  const onNode = (value: number): number => Math.round(value / CELL) * CELL;
  const starts = Array.from({ length: sides }, (_, side) => {
    const angle = 2 * Math.PI * ((turn + side / sides) % 1);
    return {
      x: onNode(width / 2 + radius * sine(angle + Math.PI / 2)),
      y: onNode(height / 2 + radius * sine(angle)),
    };
  });
  // How far each start's land can reach before it meets another's, or the edge.
  const span = gapBetween(starts);
  const room = Math.min(span / 2, shorter / 2 - radius - CELL / 2);
  if (room <= townRadius) {
    throw new RangeError(
      `${sides} sides with a townRadius of ${townRadius} do not fit a ${width} × ${height} map`,
    );
  }
  const alike = Math.min(room / HOMELAND_FADE, HOMELAND);
  return { starts, span, alike, homeland: Math.max(alike, townRadius) };
}

/** The Taylor series, since engines round `Math.sin` differently. */
function sine(angle: number): number {
  let sum = 0;
  for (let power = 1, term = angle; power < 40; power += 2) {
    sum += term;
    term *= (-angle * angle) / ((power + 1) * (power + 2));
  }
  return sum;
}

/** Joins the land as `joinLand` does, and every start to it. */
export function joinStarts(map: Draft, plan: MapPlan, connect: Connect): IsReached {
  const isReached = joinLand(map, plan, connect);
  const cutOff = plan.starts.filter(({ x, y }) => !isReached(y * map.width + x));
  for (const start of cutOff) connect(start, isReached);
  return cutOff.length ? joinLand(map, plan, connect) : isReached;
}
