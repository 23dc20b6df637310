import { isPassable } from '@x/iso-map';
import { type Contest, expectThat, type Facts, type Job } from '../harness/job';
import { quantile } from '../harness/measure';
import { createBattlefield } from '../inputs/battle/field';
import { startBattle } from '../inputs/battle/ours';
import { navcatCrowd, recastCrowd, takeOver } from '../inputs/battle/rivals';

/** By then the armies have met, and the first recruits have come. */
const OPENING_TICKS = 400;
const LOOP_TICKS = 300;
const TAIL_TICKS = 600;
const ROUNDS = 45;

function timed(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

async function contest(count: number, isMelee: boolean): Promise<Contest> {
  const field = createBattlefield(count, isMelee);
  const { map } = field;
  const start = performance.now();
  const battle = startBattle(field, count);
  const setUp = performance.now() - start;
  for (let tick = 0; tick < OPENING_TICKS; tick++) battle.tick();
  const crowds = [
    await recastCrowd(map, count, false),
    await recastCrowd(map, count, true),
    await navcatCrowd(map),
  ];
  const rivals = crowds.map((crowd) => takeOver(field, battle.game.units, crowd));

  // We get through more ticks than the rivals, so we go back now and then to where they took over.
  const opening = battle.game;
  function ours(): void {
    if (battle.game.tick === OPENING_TICKS + LOOP_TICKS) battle.game = opening;
    battle.tick();
  }

  function check(): Facts {
    const times = Array.from({ length: TAIL_TICKS }, () => timed(ours));
    const { x, y } = battle.game.units;
    expectThat(x.length === count && battle.deaths > 0, 'the dead are replaced');
    expectThat(
      x.every((_, i) => isPassable(map, { x: x[i], y: y[i] })),
      'nobody is in a pond',
    );
    for (const { name, deaths } of rivals) expectThat(deaths > 0, `units fight in ${name}`);
    return [
      [
        '99th percentile',
        `${(quantile(times, 0.99) / quantile(times, 0.5)).toFixed(1)}× the median`,
      ],
      ['our set-up', `${setUp.toFixed(0)} ms`],
    ];
  }
  return { ours, rivals, rounds: ROUNDS, check };
}

export default [2000, 10_000].flatMap((count) =>
  [false, true].map((isMelee) => ({
    name: `${count.toLocaleString('en')} units ${isMelee ? 'in a melee' : 'in two armies'}`,
    setup: () => contest(count, isMelee),
  })),
) satisfies Job[];
