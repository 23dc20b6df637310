import { parseJson, parseWithSchema } from '@x/core/json';
import { decodeText, type TextInput } from '@x/core/text';
import * as v from 'valibot';
import { type Campaign, checkCampaign } from '../campaign/campaign';
import { lazy } from '../scratch';
import { LANGUAGES } from '../words/language';
import { checkFormatVersion, MAX_JSON_BYTES, writeJson } from './document';
import { readRules } from './rules';
import { parts } from './schema';

const HEADER = { format: 'wgw-campaign', formatVersion: 1 } as const;

const campaignSchema = /* @__PURE__ */ lazy((): v.GenericSchema<unknown, object> => {
  const points = v.optional(parts().whole);
  const award = v.optional(
    v.strictObject({ attributePoints: points, skillPoints: points, skillsToLearn: points }),
  );
  return v.strictObject({
    format: v.literal(HEADER.format),
    formatVersion: v.literal(HEADER.formatVersion),
    language: v.picklist(LANGUAGES),
    rules: v.unknown(),
    characters: v.array(
      v.strictObject({ file: v.string(), name: v.string(), earned: award, given: award }),
    ),
  });
});

/**
 * A campaign as indented JSON. One that `campaignFromJson` would refuse is refused here.
 *
 * @example
 * ```ts
 * import { createCampaign } from '@x/wgw';
 * import { campaignFromJson, campaignToJson } from '@x/wgw/json';
 *
 * campaignFromJson(campaignToJson(createCampaign({ language: 'pl' }))).language; // 'pl'
 * ```
 */
export function campaignToJson(campaign: Campaign): string {
  checkCampaign(campaign);
  return writeJson({ ...HEADER, ...readCampaign({ ...campaign, ...HEADER }) });
}

/** Reads what `campaignToJson` wrote. Rules that are left out take their defaults. */
export function campaignFromJson(input: TextInput): Campaign {
  const document = parseJson(decodeText(input, { maxBytes: MAX_JSON_BYTES }));
  checkFormatVersion(document, HEADER);
  return readCampaign(document);
}

function readCampaign(document: unknown): Campaign {
  const { language, rules, characters } = parseWithSchema(campaignSchema(), document) as Campaign;
  return { language, rules: readRules(rules, 'rules.'), characters };
}
