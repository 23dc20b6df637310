import { isDeepStrictEqual } from 'node:util';
import { type Character, isPlayed, type PointsRecord, type RuleOptions, type Rules } from '@x/wgw';
import { UsageError, withFile } from '../command/errors';
import { writeOutputs } from '../files/output';
import type { OutputOptions } from '../files/plan';
import type { Output, Written } from '../files/transaction';
import { say } from '../terminal/say';
import {
  backupStem,
  campaignFile,
  campaignOutput,
  enter,
  findRoot,
  type Home,
  isOnRecord,
  lookUp,
  openHome,
} from './campaign';
import { localeLanguage, speakIn } from './language';
import { type RuleValues, readRules } from './options';
import { type Decoded, readCharacter } from './read';

export interface Opened extends Decoded {
  readonly settings: RuleOptions;
  /** A played character in a campaign has one, if only an empty one. */
  readonly record?: PointsRecord;
}

/** Reads and writes characters with what their campaigns know of them. A verb opens one. */
export interface Desk {
  /** The rules and the language for a file or a folder's file, which need not exist. */
  settingsFor(file: string): Promise<RuleOptions>;
  open(file: string): Promise<Opened>;
  /** Notes the record of a character that is about to be written, and gives it if it will be kept. */
  remember(
    file: string,
    character: Character,
    record?: PointsRecord,
  ): Promise<PointsRecord | undefined>;
  /** Writes the files together with the campaigns whose records have changed. */
  write(outputs: readonly Output[], options: OutputOptions): Promise<Written[]>;
}

export async function openDesk(options: RuleValues): Promise<Desk> {
  const given = await readRules(options.rules);
  const homes = new Map<string, Home>();
  const edited = new Set<Home>();
  let hasSpoken = false;

  async function homeOf(file: string): Promise<Home | undefined> {
    const root = withFile(file, () => findRoot(file));
    if (root && !homes.has(root)) homes.set(root, await openHome(root));
    return root ? homes.get(root) : undefined;
  }

  async function settingsFor(file: string): Promise<RuleOptions> {
    const campaign = (await homeOf(file))?.campaign;
    const language = options.language ?? campaign?.language ?? localeLanguage();
    if (!hasSpoken) await speakIn(language);
    hasSpoken = true;
    return { ...(given ?? campaign?.rules), language };
  }

  return {
    settingsFor,
    async open(file) {
      const settings = await settingsFor(file);
      const decoded = await readCharacter(file, options.encoding);
      const home = isOnRecord(file) && (await homeOf(file));
      if (!home) return { ...decoded, settings };
      const record = await lookUp(home, file, decoded.character);
      return { ...decoded, settings, record: record ?? startingRecord(decoded.character) };
    },
    async remember(file, character, record) {
      const home = isOnRecord(file) && (await homeOf(file));
      if (!home) return undefined;
      expectOwnRules(home, given);
      await enter(home, file, character, record ?? {});
      edited.add(home);
      return record;
    },
    async write(outputs, writeOptions) {
      const all: Output[] = [];
      for (const output of outputs) {
        const home = output.file !== '-' && (await homeOf(output.file));
        all.push(home ? { ...output, backupStem: backupStem(home, output.file) } : output);
      }
      for (const home of edited) {
        if (!isDeepStrictEqual(home.campaign, home.saved)) all.push(await campaignOutput(home));
      }
      return writeOutputs(all, writeOptions);
    },
  };
}

/** A template has none, since its author may set its counters by hand. */
function startingRecord(character: Character): PointsRecord | undefined {
  return isPlayed(character) ? {} : undefined;
}

/** Counters that other rules had moved would be wrong for every later command. */
function expectOwnRules({ root, campaign }: Home, given?: Rules): void {
  if (!given || isDeepStrictEqual(given, campaign.rules)) return;
  throw new UsageError(
    say`--rules differs from ${campaignFile(root)}. To change the campaign's rules, use wgw init --force`,
  );
}
