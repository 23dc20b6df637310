export { parseWithSchema } from './schema';
export { parseJson } from './syntax';
