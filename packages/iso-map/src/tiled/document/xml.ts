import type { XmlElement } from '@x/core/xml';
import { type Budget, spendMatches } from './budget';
import { toNumber } from './properties';

type Fields = Record<string, unknown>;

const NUMBERS =
  /^((tile|next(layer|object))?id|(first)?gid|(offset|parallax(origin)?)?[xy]|(tile)?(width|height)|rotation|opacity|margin|spacing|columns|tile(count)?|duration|probability|pixelsize|compressionlevel)$/;
const FLAGS =
  /^(infinite|visible|locked|repeat[xy]|wrap|bold|italic|underline|strikeout|kerning|[hv]flip|rotate|preferuntransformed)$/;
const LAYERS = /^(layer|objectgroup|imagelayer|group)$/;
/** XML leaves these out, and Tiled reads a JSON layer that lacks them as hidden. */
const SHOWN = { visible: true, opacity: 1 };

/** A `<map>`, `<tileset>` or `<template>` element, whole, as Tiled would save it in JSON. */
export function fromXml(element: XmlElement, budget: Budget): Fields {
  const fields = readAttributes(element);
  const { children } = element;
  const convert = (child: XmlElement): Fields => fromXml(child, budget);
  const named = (name: string): XmlElement[] => children.filter((child) => child.name === name);
  const all = (name: string): Fields[] | undefined => unlessEmpty(named(name).map(convert));
  const one = (name: string): Fields | undefined => named(name).map(convert)[0];
  const within = (name: string): Fields[] | undefined =>
    unlessEmpty(named(name).flatMap(({ children }) => children.map(convert)));
  const has = (name: string): true | undefined => named(name).length > 0 || undefined;
  const layers = (): Fields[] => children.filter(({ name }) => LAYERS.test(name)).map(convert);
  const points = (name: string): unknown =>
    named(name).map((shape) => readPoints(shape, budget))[0];
  fields.properties = unlessEmpty(readProperties(element));

  switch (element.name) {
    case 'map':
      return {
        ...fields,
        type: 'map',
        editorsettings: one('editorsettings'),
        tilesets: all('tileset'),
        layers: layers(),
      };
    case 'editorsettings':
      return { chunksize: one('chunksize'), export: one('export') };
    case 'tileset':
      return {
        ...fields,
        ...one('image'),
        tileoffset: one('tileoffset'),
        grid: one('grid'),
        transformations: one('transformations'),
        tiles: all('tile'),
        terrains: within('terraintypes'),
        wangsets: within('wangsets'),
      };
    case 'image': {
      const { source, width, height, trans } = fields;
      const transparentcolor = trans && `${trans}`.replace(/^#?/, '#');
      return { image: source, imagewidth: width, imageheight: height, transparentcolor };
    }
    case 'tile':
      return {
        ...fields,
        ...one('image'),
        terrain: element.attributes.terrain?.split(',', 4).map((at) => toNumber(at || -1)),
        objectgroup: one('objectgroup'),
        animation: within('animation'),
      };
    case 'wangset':
      return {
        ...fields,
        colors: all('wangcolor'),
        cornercolors: all('wangcornercolor'),
        edgecolors: all('wangedgecolor'),
        wangtiles: all('wangtile'),
      };
    case 'wangtile':
      return { ...fields, wangid: readWangId(element.attributes.wangid ?? '') };
    case 'template':
      return { tileset: one('tileset'), object: one('object') };
    case 'group':
      return { ...SHOWN, ...fields, type: 'group', layers: layers() };
    case 'layer':
      return { ...SHOWN, ...fields, type: 'tilelayer', ...named('data').map(readData)[0] };
    case 'imagelayer':
      return { ...SHOWN, ...fields, type: 'imagelayer', ...one('image') };
    case 'objectgroup':
      return { ...SHOWN, ...fields, type: 'objectgroup', objects: all('object') ?? [] };
    case 'object':
      return {
        ...fields,
        point: has('point'),
        ellipse: has('ellipse'),
        capsule: has('capsule'),
        polygon: points('polygon'),
        polyline: points('polyline'),
        text: one('text'),
      };
    case 'text':
      return { ...fields, text: element.text };
    default:
      return fields;
  }
}

function unlessEmpty(list: Fields[]): Fields[] | undefined {
  return list.length ? list : undefined;
}

function readAttributes({ attributes }: XmlElement): Fields {
  const fields: Fields = { ...attributes };
  for (const name in attributes) {
    if (NUMBERS.test(name)) fields[name] = toNumber(attributes[name]);
    else if (FLAGS.test(name)) fields[name] = toFlag(attributes[name] as string);
  }
  return fields;
}

function toFlag(text: string): boolean | string {
  if (text === '1' || text === 'true') return true;
  return text === '0' || text === 'false' ? false : text;
}

function readProperties(owner: XmlElement): Fields[] {
  const lists = owner.children.filter(({ name }) => name === 'properties');
  return lists.flatMap(({ children }) => children).map(readProperty);
}

function readProperty(element: XmlElement): Fields {
  const { name, type = 'string', propertytype } = element.attributes;
  return { name, type, propertytype, value: readValue(element) };
}

function readValue(element: XmlElement): unknown {
  // Text of several lines stands inside the element.
  const { type, value = element.text } = element.attributes;
  if (type === 'bool') return toFlag(value);
  if (type === 'int' || type === 'float' || type === 'object') return toNumber(value);
  if (type === 'list') return element.children.map(readProperty);
  if (type !== 'class') return value;
  return Object.fromEntries(readProperties(element).map((member) => [member.name, member.value]));
}

function readData(data: XmlElement): Fields {
  const { encoding, compression } = data.attributes;
  const readCells = (holder: XmlElement): unknown =>
    encoding
      ? holder.text.trim()
      : holder.children.map((tile) => toNumber(tile.attributes.gid ?? 0));
  const chunks = data.children
    .filter(({ name }) => name === 'chunk')
    .map((chunk) => ({ ...readAttributes(chunk), data: readCells(chunk) }));
  return { encoding, compression, ...(chunks.length ? { chunks } : { data: readCells(data) }) };
}

function readPoints({ attributes: { points = '' } }: XmlElement, budget: Budget): Fields[] {
  spendMatches(budget, 'elements', points, /\S+/g);
  return (points.match(/\S+/g) ?? []).map((pair) => {
    const [x, y] = pair.split(',', 2).map(toNumber);
    return { x, y };
  });
}

/** Eight numbers or, before Tiled 1.5, eight hex digits with the first colour in the last. */
function readWangId(text: string): unknown[] {
  if (!/^0x[\da-f]{1,8}$/i.test(text)) return text.split(',', 8).map(toNumber);
  return [...text.slice(2).padStart(8, '0')].reverse().map((digit) => Number.parseInt(digit, 16));
}
