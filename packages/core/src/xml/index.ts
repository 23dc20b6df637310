export { type ParseXmlOptions, parseXml, XML_LIMITS, type XmlElement } from './parse';
