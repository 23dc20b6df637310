import {
  type Campaign,
  type Character,
  decodeWgw,
  diffCharacters,
  encodeWgw,
  explainError,
  FormatError,
  toTemplate,
  type Version,
} from '@x/wgw';
import { campaignFromJson, campaignToJson, fromJson, toJson } from '@x/wgw/json';
import { toBbcode, toHtml, toMarkdown, toText } from '@x/wgw/sheet';
import { shallowReactive } from 'vue';
import { download, type OpenedFile } from '../shared/files';
import { attempt, notify } from '../shared/messages';
import { language } from '../shared/words';
import { openEach } from '../shared/wrong-files';
import { campaignWith, isCampaign, joinCampaign, withRecords } from './campaign';
import type { Editor, OpenCharacter } from './editor';
import { stemOf, toOpen, withAdded } from './party';

const CAMPAIGN_FILE = 'wgw-campaign.json';
const SHEETS = { html: toHtml, md: toMarkdown, bbcode: toBbcode, txt: toText };

/** Opening and downloading. Each action leaves the characters as they were if it fails. */
export interface Files {
  /** That of a .wgw download, if not the character's own. */
  version: Version | undefined;
  open(files: readonly OpenedFile[]): Promise<void>;
  saveWgw(): void;
  saveJson(): void;
  saveTemplate(): void;
  saveCampaign(): void;
  saveSheet(extension: keyof typeof SHEETS): void;
}

export function useFiles(editor: Editor): Files {
  function explain(error: Error): string {
    return error instanceof FormatError
      ? explainError(error, { language: language.value })
      : error.message;
  }

  /** A file that goes wrong at its very start is not a damaged character, but something else. */
  function explainReading(error: Error): string | undefined {
    const { code, line, path } = error as FormatError;
    const isOther = (line === 1 && code !== 'bad-json') || path === 'format';
    return isOther ? editor.words.notCharacter : explain(error);
  }

  async function open(picked: readonly OpenedFile[]): Promise<void> {
    const added: OpenCharacter[] = [];
    let campaign: Campaign | undefined;
    const reader = { opens: editor.words.opens, explain: explainReading };
    await openEach(picked, reader, ({ name, bytes }) => {
      const isJson = /\.json$/i.test(name);
      if (isJson && isCampaign(bytes)) {
        if (campaign) throw new Error(editor.words.oneCampaign);
        campaign = campaignFromJson(bytes);
        return;
      }
      const character = isJson ? fromJson(bytes) : decodeWgw(bytes);
      editor.saved.add(character);
      added.push(toOpen(character, { stem: name.replace(/\.\w+$/, '') }));
    });
    if (campaign) joinCampaign(editor, campaign, added);
    else if (added.length > 0) {
      const open = withAdded(editor, withRecords(campaignWith(editor, []), added));
      editor.change({ open, changed: open.length - 1 });
    }
    if (added.length > 1) notify(editor.words.opened(added.length));
  }

  function write(ending: string, action: (name: string) => void): void {
    const name = stemOf(editor.work.open[editor.current], editor) + ending;
    attempt(`${editor.words.cannotSave} ${name}`, () => action(name), explain);
  }

  /** Asks before an older version drops anything. Returns whether the file holds everything. */
  function downloadWgw(name: string, character: Character): boolean {
    const bytes = encodeWgw(character, { version: files.version, allowLoss: true });
    const whole = decodeWgw(encodeWgw(character));
    const losses = diffCharacters(whole, decodeWgw(bytes), { language: language.value }).filter(
      ({ path }) => path !== 'version' && path !== 'printDescription',
    );
    const question = [editor.words.acceptLoss, ...losses.map(({ message }) => message)].join('\n');
    if (losses.length === 0 || confirm(question)) download(name, bytes);
    return losses.length === 0;
  }

  const files: Files = shallowReactive<Files>({
    version: undefined,
    open,
    saveWgw: () =>
      write('.wgw', (name) => {
        if (downloadWgw(name, editor.character)) editor.saved.add(editor.character);
      }),
    saveJson: () =>
      write('.json', (name) => {
        download(name, toJson(editor.character));
        editor.saved.add(editor.character);
      }),
    saveTemplate: () =>
      write(`-${editor.words.template.toLowerCase()}.wgw`, (name) =>
        downloadWgw(name, toTemplate(editor.character, editor.settings)),
      ),
    saveCampaign: () =>
      attempt(`${editor.words.cannotSave} ${CAMPAIGN_FILE}`, () =>
        download(CAMPAIGN_FILE, campaignToJson(campaignWith(editor, editor.work.open))),
      ),
    saveSheet: (extension) =>
      write(`.${extension}`, (name) =>
        download(name, SHEETS[extension](editor.character, editor.recorded)),
      ),
  });
  return files;
}
