import { Comment, CommentTag, type ProjectReflection } from 'typedoc';

/**
 * The sections of each large page, in order, with the folders of `src` that they hold. Any other
 * entry point is one subject already.
 */
const SUBJECTS: Record<string, Record<string, readonly string[]> | undefined> = {
  '@x/iso-map': {
    'The game': ['game'],
    'Units and orders': ['units'],
    'The map': ['map'],
    'Generating maps': ['generation', 'random', 'spawns'],
    'Editing the map': ['edits'],
    'Buildings and chests': ['buildings', 'chests'],
    Paths: ['paths', 'reach'],
    'Fog and sight': ['fog'],
    'The camera and picking': ['view'],
    'Drawing with your own engine': ['mesh', 'theme'],
  },
  '@x/iso-map-pixi': {
    'A game on screen': ['screen'],
    "The game's view": ['game', 'units', 'minimap'],
    'Player controls': ['controls'],
    'The map layer': ['layer', 'options', 'sprites'],
    'Art from Tiled': ['tiled'],
  },
  '@x/wgw': {
    'Reading and writing': ['format'],
    'The character': ['character'],
    Editing: ['editing'],
    'Rules and findings': ['rules'],
    'Templates and NPCs': ['templates'],
    Campaigns: ['campaign'],
    'Names and languages': ['words'],
  },
  '@x/lba-shapes': {
    'Shapes and their files': ['shapes', 'ress'],
    'Editing points and lines': ['edit'],
    'Drawing to pixels': ['raster'],
  },
};

/** For what comes from `@x/core`, or from a folder that is not listed. */
const OTHER = 'Errors and other exports';

export const groupOrder = [
  ...Object.values(SUBJECTS).flatMap((subjects = {}) => Object.keys(subjects)),
  ...['Functions', 'Variables', '*', OTHER],
];

/** Puts each export of the large entry points under the subject of its source file. */
export function groupBySubject(project: ProjectReflection): void {
  for (const module of project.children ?? []) {
    const subjects = SUBJECTS[module.name];
    if (!subjects) continue;
    for (const member of module.children ?? []) {
      const symbol = project.getSymbolIdFromReflection(member);
      const isOwn = symbol?.packageName === module.name;
      const folder = isOwn ? symbol.packagePath.split(/[/.]/)[1] : '';
      const text = Object.keys(subjects).find((it) => subjects[it].includes(folder)) ?? OTHER;
      // A function's comment is its signature's.
      const owner = member.signatures?.[0] ?? member;
      owner.comment ??= new Comment();
      owner.comment.blockTags.push(new CommentTag('@group', [{ kind: 'text', text }]));
    }
  }
}

/** Links to the subjects, since the outline of so long a page buries them. */
export function subjectLinks(module: string, page: string): string {
  const titles = Object.keys(SUBJECTS[module] ?? {}).filter((it) => page.includes(`\n## ${it}\n`));
  return titles.map((it) => `- [${it}](#${it.toLowerCase().replace(/\W+/g, '-')})\n`).join('');
}
