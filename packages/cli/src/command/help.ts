import { type Line, section, table } from '../terminal/print';
import { COMMON_OPTIONS, type Command, type Verb } from './verb';

const FOOTER = [
  '',
  'A file named - is standard input or output.',
  'Exit codes: 0 for success, 1 for bad data, 2 for bad usage.',
];

export async function commandHelp({ name, summary, verbs }: Command): Promise<Line[]> {
  const loaded = await Promise.all(
    Object.entries(verbs).map(async ([word, load]) => ({ word, ...(await load()).default })),
  );
  const rows = loaded.map((verb) => [[verb.word, ...verb.operands].join(' '), verb.summary]);
  const examples = loaded.map((verb) => verb.examples[0]);
  return [
    summary,
    ...section('Usage', [`${name} VERB [options]`, `${name} VERB --help`, `${name} --version`]),
    ...section('Verbs', table(rows)),
    ...section('Examples', examples),
    ...FOOTER,
  ];
}

/** `words` are the command and the verb. */
export function verbHelp(words: string, { summary, operands, options, examples }: Verb): Line[] {
  const rows = Object.entries({ ...options, ...COMMON_OPTIONS }).map(
    ([name, { short, placeholder = '', help }]) => [
      `${short ? `-${short},` : '   '} --${name} ${placeholder}`.trimEnd(),
      help,
    ],
  );
  return [
    summary,
    ...section('Usage', [[words, ...operands, '[options]'].join(' ')]),
    ...section('Options', table(rows)),
    ...section('Examples', examples),
    ...FOOTER,
  ];
}
