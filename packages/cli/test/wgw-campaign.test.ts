import { readdirSync, readFileSync } from 'node:fs';
import { applyEdits, createCharacter, decodeWgw, encodeWgw, isTemplate } from '@x/wgw';
import { expect, test } from 'vitest';
import polish from '../src/wgw/polish';
import { example, sandbox } from './sandbox';

const file = (edits) => encodeWgw(applyEdits(createCharacter(), edits.split(' ')));
const herbalist = example('herbalist.wgw');
const FILES = {
  'elf.wgw': file('race=Elf agility.min=3 strength.max=3'),
  'mag.wgw': file('profession=Mag will.min=3'),
  'p/a.wgw': herbalist,
  'p/b.wgw': file('name=Olo dodge=5'),
};

function campaign(more = {}) {
  const box = sandbox({ ...FILES, ...more });
  return { ...box, open: (name) => decodeWgw(box.read(name)) };
}

test('new combines a race and a profession, and says where they conflict', () => {
  const box = campaign({ 'ogr.wgw': file('strength.min=4') });
  const { err } = box.run('wgw new --template elf.wgw --template mag.wgw -o c.wgw Siła.min=2');
  expect(err).toBe('');
  expect(box.open('c.wgw')).toMatchObject({
    race: 'Elf',
    profession: 'Mag',
    attributes: { agility: { value: 3 }, will: { value: 3 }, strength: { value: 2 } },
  });
  expect(box.run('wgw new --template elf.wgw --template ogr.wgw -o d.wgw').err).toMatch(
    /^error: The templates conflict\. Strength: /,
  );
  expect(box.run('wgw new --template elf.wgw --template p/a.wgw -o e.wgw').err).toContain(
    'Race "Człowiek" gives way to "Elf"',
  );
});

test('template makes one from a character', () => {
  const box = campaign();
  box.run('wgw template p/b.wgw -o t.wgw profession=Łotr');
  expect(box.open('t.wgw')).toMatchObject({ name: '', skills: { dodge: { min: 5 } } });
  expect(isTemplate(box.open('t.wgw'))).toBe(true);
});

test('npc fills a folder with valid characters, the same for one seed', () => {
  const box = campaign();
  for (const out of ['x', 'y']) box.run(`wgw npc --template elf.wgw --count 10 --seed 1 -o ${out}`);
  expect(box.run('wgw check x --strict').out).toBe('10 files: 0 errors, 0 warnings\n');
  expect(box.read('x/elf-03.wgw')).toEqual(box.read('y/elf-03.wgw'));
  expect(box.open('x/elf-03.wgw')).toMatchObject({ name: 'Elf 3', skillPointsLeft: 0 });
  const { seed } = box.json('wgw npc -o one.wgw');
  box.run(`wgw npc -o two.wgw --seed ${seed}`);
  expect(box.read('two.wgw')).toEqual(box.read('one.wgw'));
});

test('a party is awarded and edited as one, or not at all', () => {
  const box = campaign();
  box.run('wgw init');
  expect(box.run('wgw award p p/a.wgw --skill-points 12 --skills-to-learn 1').out).toMatch(
    /p.a\.wgw\n.*: 5 → 17\np.b\.wgw/s,
  );
  expect(box.run('wgw set p/a.wgw p/b.wgw jezdziectwo+=3').status).toBe(0);
  expect(box.run('wgw check p --strict').status).toBe(0);
  expect(box.run('wgw show p/a.wgw').out).toContain('spent 25 of 24 + 12 earned in play');

  const before = box.read('p/a.wgw');
  expect(box.run('wgw set p unik=+1').err).toMatch(/^error: p.b\.wgw: Dodge must be from 0 to 5/);
  expect(box.read('p/a.wgw')).toEqual(before);
});

test("a group's rules apply, and recalculate moves a party over to them", () => {
  const box = campaign({ 'p/house.json': '{ "skillPointBase": 20 }', 'bad.json': '{ "x": 1 }' });
  expect(box.run('wgw check p --rules p/house.json').out).toContain(
    '2 files: 0 errors, 2 warnings',
  );
  box.run('wgw recalculate p --rules p/house.json');
  expect(box.run('wgw check p --rules p/house.json --strict').status).toBe(0);
  expect(box.json('wgw rules --rules p/house.json')).toMatchObject({ skillPointBase: 20 });
  expect(box.run('wgw check p --rules bad.json').err).toMatch(/^error: bad\.json: .*"x"/);
});

test('party shows a table, and writes every sheet into one page', () => {
  const box = campaign();
  expect(box.run('wgw party p').out).toMatch(/^Name +Dobrosława z… +Olo\n.*Dodge +\d +5\n/s);
  box.run('wgw party p -o all.html');
  expect(`${box.read('all.html')}`.match(/class="sheet"/g)).toHaveLength(2);
});

test('show hides nothing', () => {
  const box = campaign({ 'c.wgw': file('magic.max=0 comments[1]=Tajne manoeuvrePoints=7') });
  expect(box.run('wgw show c.wgw').out).toMatch(
    /Magic +0 +\(0–0\).*Manoeuvre points +7.*Comment 2 +Tajne/s,
  );
});

test('fields lists both names of each', () => {
  expect(campaign().run('wgw fields').out).toMatch(/Savoir-vivre +Ogłada +savoirVivre/);
});

test('a UTF-8 file is edited without garbling it', () => {
  const box = campaign({ 'u.wgw': new TextDecoder('windows-1250').decode(herbalist) });
  box.run('wgw set u.wgw rasa=Półelf');
  expect(box.open('u.wgw')).toEqual({ ...decodeWgw(herbalist), race: 'Półelf' });
});

test.each([
  ['check p', '2 pliki: 0 błędów, 0 ostrzeżeń'],
  ['show nic.wgw', 'błąd: nic.wgw: nie ma takiego pliku ani folderu'],
  ['show cut.wgw', 'błąd: cut.wgw: Plik jest ucięty. Wiersz 2. Pole: Poruszanie (minimum).'],
  ['show --kolor', 'błąd: nie ma opcji --kolor (zobacz wgw show --help)'],
  ['new -o elf.wgw', 'błąd: elf.wgw: już istnieje. Dodaj --force, aby go nadpisać'],
  ['set elf.wgw silla=2', 'Nie ma pola "silla". Czy chodzi o "Siła"?'],
  ['set elf.wgw sila=2', 'Zapisano elf.wgw, a poprzedni plik zachowano jako elf.wgw.bak'],
])('%s speaks Polish', (line, words) => {
  const { out, err } = campaign({ 'cut.wgw': '1\n' }).run(`wgw ${line} --language pl`);
  expect(out + err).toContain(words);
});

test('the Polish has each message of the source, with its values, and no other', () => {
  const source = ['command', 'files', 'terminal', 'wgw']
    .map((folder) => new URL(`../src/${folder}/`, import.meta.url))
    .flatMap((folder) => readdirSync(folder).map((name) => readFileSync(new URL(name, folder))))
    .join('');
  const messages = [...source.matchAll(/say`([^`]*)`/g)].map(([, text]) =>
    text.replace(/\$\{.*?\}/g, '{}'),
  );
  expect(Object.keys(polish.messages).sort()).toEqual([...new Set(messages)].sort());
  for (const [english, translated] of Object.entries(polish.messages)) {
    expect(translated.split('{}').length, english).toBe(english.split('{}').length);
  }
});
