import { expectFogOfSize } from '../../fog/arguments';
import { createFog } from '../../fog/create';
import { createSources, type SightSources, updateFogFrom } from '../../fog/internal';
import type { Fog } from '../../fog/model';
import type { Occluders } from '../../fog/occlusion/occluders';
import { checkOnMap } from '../../units/notice/ground';
import { sightOfProfile } from '../../units/queries/sight';
import type { Game, Team } from '../model';
import { WALKER } from '../rules';
import { gameScratch } from '../scratch';

/** Each side's fog, in which all that its team sees now is visible: the same record if none changes. */
export function updateFogs(
  game: Game,
  teams: readonly Team[],
  occluders: Occluders | null,
): Game['fogs'] {
  const { map, fogs, units } = game;
  checkOnMap(units, map);
  const entries = teams.flatMap((team) => {
    const sources = gatherSources(game, team);
    // Allies who have always been so have one fog, which is updated once.
    const updated = new Map<Fog | undefined, Fog>();
    return team.sides.map((side): [string, Fog] => {
      const old = Object.hasOwn(fogs, side) ? fogs[side] : undefined;
      if (old !== undefined) expectFogOfSize(map, old, `game.fogs.${side}`);
      updated.set(
        old,
        updated.get(old) ?? updateFogFrom(old ?? createFog(map), sources, occluders ?? undefined),
      );
      return [side, updated.get(old) as Fog];
    });
  });
  const isSame = entries.every(([side, fog]) => fogs[side] === fog);
  return isSame ? fogs : Object.fromEntries(entries);
}

function gatherSources({ units, rules }: Game, { sides, structures }: Team): SightSources {
  const memory = gameScratch();
  const most = structures.length + units.ids.length;
  if (!memory.sources || memory.sources.count < most) memory.sources = createSources(2 * most);
  const { x, y, radii, seesOver } = memory.sources;
  let count = 0;
  for (const source of structures) {
    x[count] = source.x;
    y[count] = source.y;
    radii[count] = source.radius;
    seesOver[count++] = 1;
  }
  const { profiles, profileIds, x: unitX, y: unitY } = units;
  const sights = profiles.map((it) =>
    sides.includes(it.side) ? sightOfProfile(it, rules.sightRules) : -1,
  );
  if (sights.every((sight) => sight < 0)) return { x, y, radii, seesOver, count };
  // A flier sees over whatever it flies over.
  const heights = profiles.map(({ moves = WALKER }) => (rules.moves[moves]?.flies ? 1 : 0));
  const isOwn = sights.map((sight) => (sight < 0 ? 0 : 1));
  // Sides come in any order, so every unit is written, and the next overwrites a stranger.
  for (let slot = 0; slot < profileIds.length; slot++) {
    const profile = profileIds[slot];
    x[count] = unitX[slot];
    y[count] = unitY[slot];
    radii[count] = sights[profile];
    seesOver[count] = heights[profile];
    count += isOwn[profile];
  }
  return { x, y, radii, seesOver, count };
}
