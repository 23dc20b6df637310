/** By suite: the jobs that the docs show, which are those that a user would choose a library by. */
export const PUBLISHED: Readonly<Record<string, RegExp | undefined>> = {
  battle: /two armies|melee/,
  game: /^createGame|a tick of/,
  units: /10,000 units (all over|in a throng)/,
  paths: anyOf(
    /^An edit and/,
    /^findPath, near-cheapest, (after|with cliffs.*generated|uniform)/,
    /^findPath, (exact, prepared|unprepared), (a generated|rough)/,
    /^preparePathfinder, [\w-]+, (a generated|8 sides)/,
    /^createFlowField, whole map, a generated/,
  ),
  fog: /^updateFog.*(1000 × 1000|generated map), (24|1,051|10,000) moving sources$/,
  generation: /^generateMap, 1000|^generateWorld, a continent/,
  pixi: /^The first picture|^A whole frame|^Still|^A new piece|5,000/,
  screen: /^A whole frame|^5,000 units (on the march$|in a fight)/,
  'tiled-art': /^A whole frame.*(zoom 1|zoom 0.2|whole map)$/,
  drawing: /^renderFrame, a running game, 1000/,
  saves: /^(en|de)codeMap, 1000/,
  tiled: /^importTiled, JSON, 1000/,
  hqr: /49 mixed|^Open 49|^Replace one of 49/,
  wgw: /^decodeWgw, UTF-8|^toHtml/,
  commands: /^`(node|wgw (show|check)|lba-shapes list|iso-map generate)/,
};

/** A game makes these calls once, so their first counts for more than their median. */
export const CALLED_ONCE = /^(generateMap|generateWorld|createGame|The first picture)/;

function anyOf(...patterns: RegExp[]): RegExp {
  return new RegExp(patterns.map(({ source }) => source).join('|'));
}
