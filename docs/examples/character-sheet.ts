import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { decodeWgw, setLevel } from '@x/wgw';
import { toHtml } from '@x/wgw/sheet';

const character = decodeWgw(readFileSync('docs/examples/herbalist.wgw'));
const advanced = setLevel(character, 'riding', 1);

const path = 'out/character-sheet.html';
mkdirSync('out', { recursive: true });
writeFileSync(path, toHtml(advanced, { language: 'en' }));
console.log(path);
