export { type EntryType, entryType } from './entry-type';
export { checkFit } from './fit';
export { type EntryInfo, type ListEntriesOptions, listEntries } from './list-entries';
export { decodeMetadata, type HqrMetadata, MAX_METADATA_BYTES } from './metadata';
