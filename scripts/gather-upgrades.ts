import { readdirSync, readFileSync, writeFileSync } from 'node:fs';

// Writes docs/upgrading.md from the list under "To upgrade:" in each changeset.

const INTRODUCTION = `<!-- Written by \`npm run upgrades\` from the changesets. -->

# Upgrading

These changes can break a program or a script that was written for an earlier commit. Skip those that name
nothing that you use. Every file that an earlier release saved still opens.
`;

const EVERYTHING = 'All packages';
const SUBJECTS = { Maps: "'@x/iso-map", Shapes: "'@x/lba-shapes'", Characters: "'@x/wgw'" };

const steps = new Map([EVERYTHING, ...Object.keys(SUBJECTS)].map((it) => [it, [] as string[]]));
for (const name of readdirSync('.changeset')
  .filter((it) => it.endsWith('.md'))
  .sort()) {
  const [, packages, text] = readFileSync(`.changeset/${name}`, 'utf8').split(/^---$/m);
  const [news, list] = text.split('To upgrade:\n\n');
  if (/upgrade/i.test(news)) throw new Error(`${name}: list the steps under "To upgrade:"`);
  const subjects = Object.entries(SUBJECTS).filter(([, start]) => packages.includes(start));
  if (list) steps.get(subjects.length === 1 ? subjects[0][0] : EVERYTHING)?.push(list.trim());
}
const sections = [...steps].map(([subject, lists]) => `\n## ${subject}\n\n${lists.join('\n')}\n`);
writeFileSync('docs/upgrading.md', INTRODUCTION + sections.join(''));
