import { parseXml as parse, type XmlElement, XmlError } from '@rgrove/parse-xml';
import { FormatError } from '../format-error';

export type { XmlElement };

/** The root element of a document, or a `FormatError` with the line. */
export function parseXml(text: string): XmlElement {
  try {
    return parse(text, { includeOffsets: true }).root as XmlElement;
  } catch (error) {
    if (!(error instanceof XmlError)) throw error;
    throw new FormatError('bad-xml', error.message.split(' (line')[0], { line: error.line });
  }
}
