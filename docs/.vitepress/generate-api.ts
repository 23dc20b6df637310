import { writeFileSync } from 'node:fs';
import {
  Application,
  Converter,
  type ParameterReflection,
  ReflectionKind,
  type TypeDocOptions,
} from 'typedoc';
import {
  type MarkdownApplication,
  MarkdownPageEvent,
  type PluginOptions,
} from 'typedoc-plugin-markdown';
import { linkGuides } from './api-guides';
import { apiModules, apiSections } from './api-modules';
import { groupBySubject, groupOrder, subjectLinks } from './api-subjects';
import { describeDefaults, markMemberTables } from './api-tables';
import { showValues } from './api-values';

// Writes the API reference into docs/api, one page an entry point. Run from docs/.
const options: TypeDocOptions & PluginOptions = {
  entryPoints: apiModules.map(({ source }) => source),
  tsconfig: '.vitepress/tsconfig.api.json',
  plugin: ['typedoc-plugin-markdown'],
  out: 'api',
  name: 'API reference',
  readme: 'none',
  skipErrorChecking: true,
  router: 'module',
  entryFileName: 'index',
  disableSources: true,
  excludeExternals: true,
  hideBreadcrumbs: true,
  hidePageHeader: true,
  // A function and a type may differ only in case, and VitePress would number them its own way.
  useCustomAnchors: true,
  useCodeBlocks: true,
  sanitizeComments: true,
  parametersFormat: 'table',
  interfacePropertiesFormat: 'table',
  classPropertiesFormat: 'table',
  typeDeclarationFormat: 'table',
  tableColumnSettings: {
    hideDefaults: true,
    hideModifiers: true,
    hideInherited: true,
    hideOverrides: true,
  },
  jsDocCompatibility: { defaultTag: false },
  groupOrder,
  sort: ['kind', 'alphabetical'],
  kindSortOrder: ['Function', 'Variable', 'Class', 'Interface', 'TypeAlias'],
};
const app = await Application.bootstrapWithPlugins(options);
app.converter.on(Converter.EVENT_RESOLVE_BEGIN, ({ project }) => {
  for (const module of project.children ?? []) {
    module.name = `@x/${module.name.replace('/src', '')}`;
  }
  groupBySubject(project);
});
(app as MarkdownApplication).renderer.on(MarkdownPageEvent.END, (page) => {
  const links = subjectLinks(page.model.name, page.contents);
  page.contents = markMemberTables(page.contents).replace(
    /^# .*\n/,
    (title) => `${title}\n${links}`,
  );
});
const project = await app.convert();
if (!project) throw new Error('The sources do not compile');
// A destructured parameter has no name, so it takes the last word of its type's.
for (const parameter of project.getReflectionsByKind(ReflectionKind.Parameter)) {
  if (parameter.name !== '__namedParameters') continue;
  const words = String((parameter as ParameterReflection).type).match(/[A-Z][a-z]+/g);
  parameter.name = words?.at(-1)?.toLowerCase() ?? 'options';
}
await showValues(project);
describeDefaults(project);
linkGuides(project);
await app.generateOutputs(project);

const sections = apiSections.map(
  ({ subject, names }) => `## ${subject}\n\n${names.map((it) => `- [${it}](${it}.md)\n`).join('')}`,
);
writeFileSync('api/index.md', ['# API reference\n', ...sections].join('\n'));
