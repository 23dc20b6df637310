import { type DefaultTheme, defineConfig } from 'vitepress';
import { anyBasePath, BASE_MARK, makeRelative } from './any-base-path';
import { apiSections } from './api-modules';
import { checkLinks } from './check-links';
import { writeNotFoundPage } from './not-found';
import { search } from './search';

const section = (text: string, pages: Record<string, string>): DefaultTheme.SidebarItem => ({
  text,
  items: Object.entries(pages).map(([text, link]) => ({ text, link })),
});

const playgrounds = {
  'Character editor': '/playgrounds/character',
  'Shape workshop': '/playgrounds/shapes',
  'Map explorer': '/playgrounds/map',
};

export default defineConfig({
  title: '@x game data',
  description: 'TypeScript libraries for Wiedźmin characters, LBA2 shapes and isometric maps',
  lang: 'en-GB',
  base: process.argv.includes('build') ? BASE_MARK : '/',
  srcExclude: ['benchmarks/*.md'],
  head: [['link', { rel: 'icon', href: 'data:,' }]],
  vite: anyBasePath,
  buildEnd({ outDir }) {
    makeRelative(outDir);
    checkLinks(outDir);
    writeNotFoundPage(outDir);
  },
  themeConfig: {
    search,
    outline: [2, 3],
    nav: [
      {
        text: 'Guides',
        items: [
          { text: 'Maps and games', link: '/iso-map/starter' },
          { text: 'Characters', link: '/wgw/guide' },
          { text: 'Shapes', link: '/lba-shapes/guide' },
        ],
      },
      {
        text: 'Playgrounds',
        items: Object.entries(playgrounds).map(([text, link]) => ({ text, link })),
      },
      { text: 'API', link: '/api/' },
      { text: 'Install', link: '/installing' },
      { text: 'Benchmarks', link: '/benchmarks' },
    ],
    sidebar: [
      section('Start', {
        Installing: '/installing',
        Upgrading: '/upgrading',
        Commands: '/commands',
      }),
      section('Make a game', {
        'Your first game': '/iso-map/starter',
        'A game': '/iso-map/game',
        Armies: '/iso-map/armies',
        'A game on screen': '/iso-map/screen',
        'Walls, gates and cliffs': '/iso-map/walls',
        'Levels from Tiled': '/iso-map/tiled',
        "A designer's art": '/iso-map/tiled-art',
      }),
      section('The parts of a map', {
        'The map': '/iso-map/guide',
        'Generating maps': '/iso-map/generation',
        'Buildings and ground': '/iso-map/buildings',
        Units: '/iso-map/units',
        Paths: '/iso-map/paths',
        'Fog and sight': '/iso-map/fog',
        Patches: '/iso-map/patches',
        Drawing: '/iso-map/drawing',
        'The PixiJS layer': '/iso-map/pixi',
        'Your own engine': '/iso-map/own-engine',
        'Rules, saves and limits': '/iso-map/format',
      }),
      section('Characters', {
        Guide: '/wgw/guide',
        'Running a campaign': '/wgw/campaign',
        'Rules and findings': '/wgw/rules',
        'Format and limits': '/wgw/format',
      }),
      section('Shapes', {
        Guide: '/lba-shapes/guide',
        SVG: '/lba-shapes/svg',
        Mods: '/lba-shapes/mods',
        'Formats and limits': '/lba-shapes/format',
      }),
      section('Recipes', {
        Phaser: '/recipes/phaser',
        PixiJS: '/recipes/pixijs',
        'three.js': '/recipes/threejs',
        'A worker': '/recipes/worker',
      }),
      section('Playgrounds', playgrounds),
      section('Reference', { Errors: '/errors', Benchmarks: '/benchmarks', Credits: '/credits' }),
      {
        text: 'API',
        items: apiSections.map(({ subject, names }) =>
          section(subject, Object.fromEntries(names.map((name) => [name, `/api/${name}`]))),
        ),
        collapsed: true,
      },
    ],
    footer: { message: 'MIT licence. Not connected with the owners of the games.' },
  },
});
