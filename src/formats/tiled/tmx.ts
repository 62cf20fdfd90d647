// Translates Tiled's XML format into the shape of its JSON format, so that one reader serves both.
import { parseXml, XmlElement, XmlError } from '@rgrove/parse-xml';
import { FormatError } from '../error';
import { FILE_LIMITS } from '../limits';
import { figure, quote } from '../wording';

const NUMERIC = new Set(
  'id x y width height rotation gid firstgid offsetx offsety tilewidth tileheight'.split(' '),
);
const LAYERS = ['layer', 'imagelayer', 'objectgroup', 'group'];
/** The parser builds a whole tree, at a few hundred bytes an element. */
const MOST_TAGS = 500_000;
const TOO_DEEP = `nested deeper than the limit of ${FILE_LIMITS.nesting}`;

/** Text that is no number stays text, for the schema to refuse by name. */
function numberFrom(text: string): number | string {
  return text.trim() !== '' && Number.isFinite(Number(text)) ? Number(text) : text;
}

function attributesOf({ attributes }: XmlElement): Record<string, unknown> {
  return Object.fromEntries(
    Object.entries(attributes).map(([name, text]) => [name, NUMERIC.has(name) ? numberFrom(text) : text]),
  );
}

function childrenOf(parent: XmlElement, ...names: string[]): XmlElement[] {
  return parent.children
    .filter((child) => child instanceof XmlElement)
    .filter(({ name }) => names.includes(name));
}

function propertiesOf(owner: XmlElement): unknown[] {
  return childrenOf(owner, 'properties')
    .flatMap((list) => childrenOf(list, 'property'))
    .map(({ attributes, text }) => ({ value: text, ...attributes }));
}

function pointsOf(object: XmlElement, shape: string): unknown[] | undefined {
  const list = childrenOf(object, shape).at(0)?.attributes.points;
  return list
    ?.trim()
    .split(/\s+/)
    .map((pair) => {
      const [x, y] = pair.split(',').map(numberFrom);
      return { x, y };
    });
}

function objectFrom(object: XmlElement): unknown {
  return {
    ...attributesOf(object),
    text: childrenOf(object, 'text').at(0)?.text,
    polyline: pointsOf(object, 'polyline'),
    polygon: pointsOf(object, 'polygon'),
    properties: propertiesOf(object),
  };
}

function layersOf(parent: XmlElement, depth: number): unknown[] {
  if (depth > FILE_LIMITS.nesting) throw new FormatError(TOO_DEEP);
  return childrenOf(parent, ...LAYERS).map((layer) => ({
    ...attributesOf(layer),
    objects: childrenOf(layer, 'object').map(objectFrom),
    layers: layersOf(layer, depth + 1),
  }));
}

function tileFrom(tile: XmlElement): unknown {
  const image = childrenOf(tile, 'image').map(attributesOf).at(0);
  return {
    ...attributesOf(tile),
    imagewidth: image?.width,
    imageheight: image?.height,
    properties: propertiesOf(tile),
  };
}

function tilesetFrom(tileset: XmlElement): unknown {
  return {
    ...attributesOf(tileset),
    tileoffset: childrenOf(tileset, 'tileoffset').map(attributesOf).at(0),
    tiles: childrenOf(tileset, 'tile').map(tileFrom),
  };
}

function checkTagCount(text: string): void {
  let tags = 0;
  for (let at = text.indexOf('<'); at >= 0; at = text.indexOf('<', at + 1)) {
    if (++tags > MOST_TAGS) throw new FormatError(`more XML tags than the limit of ${figure(MOST_TAGS)}`);
  }
}

function parseRoot(text: string): XmlElement | null {
  checkTagCount(text);
  try {
    // Pasting can leave blank lines before the declaration. Moving them after it keeps the line numbers.
    return parseXml(text.replace(/^(\s+)(<\?xml[^>]*>)/, '$2$1')).root;
  } catch (error) {
    if (error instanceof XmlError) {
      const [reason] = error.message.split(' (line ');
      throw new FormatError(`line ${error.line}, column ${error.column}: faulty XML, ${quote(reason, 80)}`);
    }
    // The parser recurses and has no limit of its own, so its only other failure is a full stack.
    throw new FormatError(TOO_DEEP, { cause: error });
  }
}

export function parseTmx(text: string): unknown {
  const root = parseRoot(text);
  if (root?.name !== 'map') throw new FormatError(`expected a Tiled <map>, got ${quote(root?.name ?? '')}`);
  return {
    ...attributesOf(root),
    infinite: root.attributes.infinite === '1',
    tilesets: childrenOf(root, 'tileset').map(tilesetFrom),
    properties: propertiesOf(root),
    layers: layersOf(root, 1),
  };
}
