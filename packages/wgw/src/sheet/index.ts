export type { SheetOptions } from './content';
export { toHtml } from './html';
export { toMarkdown } from './markdown';
