import {
  Comment,
  type CommentDisplayPart,
  type DeclarationReflection,
  type ProjectReflection,
  ReflectionKind,
} from 'typedoc';

const plain = (text: string): CommentDisplayPart => ({ kind: 'text', text });

/**
 * Ends the description of each option with its default, or says that it is required. A column of
 * defaults would give `undefined` to everything that has none.
 */
export function describeDefaults(project: ProjectReflection): void {
  const kinds = ReflectionKind.Property | ReflectionKind.Parameter;
  for (const member of project.getReflectionsByKind(kinds) as DeclarationReflection[]) {
    const note = noteOn(member);
    if (note) {
      member.comment ??= new Comment();
      member.comment.summary = [...member.comment.summary, plain(' '), ...note];
      member.comment.removeTags('@defaultValue');
    }
    if (member.kindOf(ReflectionKind.Property)) member.defaultValue = undefined;
  }
}

function noteOn(member: DeclarationReflection): CommentDisplayPart[] | undefined {
  const tag = member.comment?.getTag('@defaultValue');
  if (tag) return [plain('**Default:** '), ...tag.content];
  if (member.kindOf(ReflectionKind.Parameter)) {
    const { defaultValue = '...' } = member;
    const text = `\`${defaultValue}\``;
    return /^(\.\.\.|\{\})$/.test(defaultValue)
      ? undefined
      : [plain('**Default:** '), { kind: 'code', text }];
  }
  const isOption =
    member.parent?.name.endsWith('Options') && member.parent.kindOf(ReflectionKind.Interface);
  return isOption && !member.flags.isOptional ? [plain('**Required.**')] : undefined;
}

/** Marks the tables of names, types and descriptions, which `style.css` lays out as lists. */
export function markMemberTables(page: string): string {
  return page.replace(
    /^\| (?:Parameter|Property|Name) \| Type \|.*\n(?:\|.*\n)+/gm,
    (table) => `<div class="members">\n\n${table.replace(/\| - \|$/gm, '| |')}\n</div>\n`,
  );
}
