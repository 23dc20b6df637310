import { type Campaign, findRecord, followFiles, setRecord } from '@x/wgw';
import { notify } from '../shared/messages';
import { language } from '../shared/words';
import type { Editor, OpenCharacter } from './editor';
import { stemOf, withAdded } from './party';

export function isCampaign(json: Uint8Array): boolean {
  return /"format"\s*:\s*"wgw-campaign"/.test(new TextDecoder().decode(json).replaceAll('\0', ''));
}

/** Takes a campaign file's rules, language and records, with the characters that came along. */
export function joinCampaign(editor: Editor, campaign: Campaign, added: OpenCharacter[]): void {
  const open = withRecords(
    campaign,
    withAdded(editor, added).map(({ file, ...it }) => it),
  );
  const changed = added.length > 0 ? open.length - 1 : editor.current;
  editor.change({ open, rules: campaign.rules, entries: campaign.characters, changed });
  language.value = campaign.language;
  const found = open.filter(({ file }) => file).length;
  notify(editor.words.joined(found, campaign.characters.length));
}

/** The characters, each with the record that the campaign has of it, if it has one. */
export function withRecords(campaign: Campaign, open: readonly OpenCharacter[]): OpenCharacter[] {
  // A browser tells a file's name but not its folder. A character's id stands in for an unknown path.
  const owners = open.map(({ id, character, stem }) => {
    const namesake = campaign.characters.find(
      ({ file, name }) => name === character.name && stem === file.replace(/^.*\/|\.\w+$/g, ''),
    );
    return { file: namesake?.file ?? id, character };
  });
  const followed = followFiles(campaign, owners);
  return open.map((it, i) => {
    const record = findRecord(followed, owners[i]);
    const entry = followed.characters.findIndex(({ file }) => file === owners[i].file);
    return record ? { ...it, record, file: campaign.characters[entry].file } : it;
  });
}

/** The group's campaign, brought up to date with the records of these characters. */
export function campaignWith(editor: Editor, open: readonly OpenCharacter[]): Campaign {
  const { rules, entries } = editor.work;
  const taken = new Set(entries.map(({ file }) => file));
  let campaign: Campaign = { rules, language: language.value, characters: entries };
  for (const it of open) {
    if (!it.record) continue;
    // Namesakes must not share an entry. `wgw` finds each one's file by its name and points.
    const stem = stemOf(it, editor);
    let file = it.file ?? `${stem}.wgw`;
    for (let copy = 2; !it.file && taken.has(file); copy++) file = `${stem}-${copy}.wgw`;
    taken.add(file);
    campaign = setRecord(campaign, { file, character: it.character }, it.record);
  }
  return campaign;
}
