export { campaignFromJson, campaignToJson } from './campaign';
export { fromJson, MAX_JSON_BYTES, toJson } from './document';
export { rulesFromJson } from './rules';
