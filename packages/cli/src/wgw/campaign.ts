import { readFileSync } from 'node:fs';
import { basename, dirname, join, relative, sep } from 'node:path';
import {
  type Campaign,
  type Character,
  type CharacterFile,
  findRecord,
  followFiles,
  type PointsRecord,
  setRecord,
} from '@x/wgw';
import { isTaken } from '../files/atomic';
import { listFiles, statsOf } from '../files/folder';
import { readInput } from '../files/input';
import { onDisk, realPath } from '../files/names';
import { settleFolder } from '../files/recover';
import type { Output } from '../files/transaction';
import { decodeCharacter, MAX_BYTES } from './read';

export const CAMPAIGN_FILE = 'wgw-campaign.json';
const BACKUP_FOLDER = '.wgw-backups';

/** A campaign on the disk, as this run has it. */
export interface Home {
  readonly root: string;
  /** As it was read. */
  readonly saved?: Campaign;
  campaign: Campaign;
  hasFollowed?: boolean;
}

/** The nearest folder upwards that has a campaign file. For `-`, from the current folder. */
export function findRoot(file: string): string | undefined {
  for (const path of pathsOf(file)) {
    for (let folder = dirname(path); ; folder = dirname(folder)) {
      // On a drive without links, a kill can leave the file out of its place.
      if (isTaken(join(folder, BACKUP_FOLDER))) settleFolder(folder);
      if (isTaken(join(folder, CAMPAIGN_FILE))) return folder;
      if (dirname(folder) === folder) break;
    }
  }
  return undefined;
}

export async function openHome(root: string): Promise<Home> {
  const { campaignFromJson, MAX_JSON_BYTES } = await import('@x/wgw/json');
  const campaign = readInput(campaignFile(root), MAX_JSON_BYTES, campaignFromJson);
  return { root, campaign, saved: campaign };
}

export async function campaignOutput(home: Home): Promise<Output> {
  const { campaignToJson } = await import('@x/wgw/json');
  const file = campaignFile(home.root);
  const content = campaignToJson(home.campaign);
  return { file, content, keeps: file, isOwn: true, backupStem: backupStem(home, file) };
}

export function campaignFile(root: string): string {
  return relative('.', join(root, CAMPAIGN_FILE));
}

export function backupStem(home: Home, file: string): string {
  return relative('.', join(home.root, BACKUP_FOLDER, keyOf(home, file)));
}

/** Standard input and backups are not the campaign's characters, so nothing is on record for them. */
export function isOnRecord(file: string): boolean {
  return file !== '-' && !/\.bak\d*$/.test(file);
}

export async function lookUp(
  home: Home,
  file: string,
  character: Character,
): Promise<PointsRecord | null> {
  const owner = { file: keyOf(home, file), character };
  if (!findRecord(home.campaign, owner)) await followRenames(home);
  return findRecord(home.campaign, owner);
}

export async function enter(
  home: Home,
  file: string,
  character: Character,
  record: PointsRecord,
): Promise<void> {
  // The file's name may be the old one of a character who is now elsewhere.
  await followRenames(home);
  home.campaign = setRecord(home.campaign, { file: keyOf(home, file), character }, record);
}

/** Goes through the whole campaign only if a record's character is no longer where it was. */
async function followRenames(home: Home): Promise<void> {
  if (home.hasFollowed) return;
  home.hasFollowed = true;
  const { characters } = home.campaign;
  const recorded = await peekAt(
    home,
    characters.map(({ file }) => file),
  );
  const names = new Map(recorded.map(({ file, character }) => [file, character.name]));
  if (characters.every(({ file, name }) => names.get(file) === name)) return;
  const others = (await listFiles(home.root, ['wgw', 'json'], { isQuiet: true }))
    .filter((file) => findRoot(file) === home.root)
    .map((file) => keyOf(home, file))
    .filter((key) => !names.has(key));
  home.campaign = followFiles(home.campaign, [...recorded, ...(await peekAt(home, others))]);
}

/** The user did not ask about these files, so any that holds no character is passed over. */
async function peekAt({ root }: Home, keys: readonly string[]): Promise<CharacterFile[]> {
  const found: CharacterFile[] = [];
  for (const key of new Set(keys)) {
    const path = join(root, key);
    try {
      const stats = statsOf(path);
      if (!stats?.isFile() || stats.size > MAX_BYTES) continue;
      const { character } = await decodeCharacter(path, readFileSync(onDisk(path)));
      found.push({ file: key, character });
    } catch {}
  }
  return found;
}

function keyOf({ root }: Home, file: string): string {
  const path = pathsOf(file).find((it) => it.startsWith(join(root, sep))) ?? file;
  return relative(root, path).replaceAll(sep, '/');
}

/** Where a link leads, and then where it stands. */
function pathsOf(file: string): string[] {
  return [...new Set([realPath(file), join(realPath(dirname(file)), basename(file))])];
}
