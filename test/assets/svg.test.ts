import { readdirSync, readFileSync } from 'node:fs';
import { parseXml, XmlElement } from '@rgrove/parse-xml';
import { describe, expect, it } from 'vitest';

const assets = new URL('../../assets/', import.meta.url);
const svgsIn = (folder: string) =>
  readdirSync(new URL(folder, assets))
    .filter((name) => name.endsWith('.svg'))
    .map((name) => folder + name);

const sprites = svgsIn('sprites/');
const icons = svgsIn('icons/');
const everything = [...sprites, ...icons, ...svgsIn('')];

/** Throws if the file is not well-formed. */
const rootOf = (file: string) => parseXml(readFileSync(new URL(file, assets), 'utf8')).root!;
const elementsOf = (element: XmlElement): XmlElement[] => [
  element,
  ...element.children.filter((child) => child instanceof XmlElement).flatMap(elementsOf),
];
const referencesOf = ({ attributes }: XmlElement) =>
  Object.entries(attributes).flatMap(([name, value]) =>
    name.endsWith('href') ? [value] : [...value.matchAll(/url\((.*?)\)/g)].map((match) => match[1]),
  );

describe('the art', () => {
  it.each(everything)('%s is a self-contained SVG', (file) => {
    const root = rootOf(file);
    const elements = elementsOf(root);
    const anchors = elements.flatMap(({ attributes: { id } }) => (id ? [`#${id}`] : []));

    expect(root.name).toBe('svg');
    expect(root.attributes.xmlns).toBe('http://www.w3.org/2000/svg');
    expect(elements.filter(({ name }) => ['text', 'image', 'style', 'script'].includes(name))).toEqual([]);
    expect(elements.flatMap(referencesOf).filter((target) => !anchors.includes(target))).toEqual([]);
  });

  // Without a size, Firefox 115 draws nothing, and WebKit refuses a viewBox that is under one unit high.
  it.each(everything)('%s has a size in whole pixels, in the proportions of its viewBox', (file) => {
    const { width, height, viewBox } = rootOf(file).attributes;
    const [, , unitsWide, unitsHigh] = viewBox.split(' ').map(Number);

    expect(`${width} by ${height}`).toMatch(/^[1-9]\d* by [1-9]\d*$/);
    expect(Number(width) / Number(height)).toBeCloseTo(unitsWide / unitsHigh, 6);
  });

  it.each(sprites)('%s is centred on its pivot', (file) => {
    const { attributes } = rootOf(file);
    const [left, top, width, height] = attributes.viewBox.split(' ').map(Number);

    expect(Math.min(width, height)).toBeGreaterThan(0);
    expect([left, top]).toEqual([-width / 2, -height / 2]);
  });

  it.each(icons)('%s is on the icon grid', (file) => {
    expect(rootOf(file).attributes.viewBox).toBe('0 0 64 64');
  });
});
