import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parseJson } from '../../src/formats/json';
import { decodeText } from '../../src/formats/text';
import { ENCODINGS, refusalOf } from './support';

describe('decoding', () => {
  it.each(ENCODINGS)('reads %s', (_, save) => {
    expect(decodeText(save('{\n"café": 1\n}'))).toBe('{\n"café": 1\n}');
  });

  it("reads Windows-1252's quotes, dashes and euro sign", () => {
    expect(decodeText(Uint8Array.of(0x22, 0x93, 0x80, 0x35, 0x96, 0x97, 0x92, 0x94, 0x22))).toBe('"“€5–—’”"');
  });

  it('refuses a file that is not text', () => {
    expect(refusalOf(() => decodeText(Uint8Array.of(0x50, 0x4b, 3, 4, 0, 0)))).toMatch(
      /expected a text file/,
    );
  });

  it('takes 16 MB and not a byte more', () => {
    const limit = 16 * 1024 * 1024;
    expect(decodeText(Buffer.alloc(limit, ' '))).toHaveLength(limit);
    expect(refusalOf(() => decodeText(Buffer.alloc(limit + 1, ' ')))).toMatch(/limit of 16 MB/);
  });
});

describe('JSON', () => {
  it('agrees with JSON.parse on plain JSON', () => {
    const agrees = (text: string) => void expect(parseJson(text)).toEqual(JSON.parse(text));
    fc.assert(fc.property(fc.json({ maxDepth: 6, stringUnit: 'binary' }), agrees), { seed: 1, numRuns: 300 });
  });

  it('skips comments and trailing commas, but not what looks like them in text', () => {
    expect(parseJson('// note\n{ "a": [1, /* two */ 2,], "b": "x,] // y", }')).toEqual({
      a: [1, 2],
      b: 'x,] // y',
    });
  });

  it.each([
    ['{\n"a": 1\n"b": 2}', 'line 3, column 1: expected a comma'],
    ['{\n"a": [1, 2\n', 'line 3, column 1: expected a closing ], got the end of the file'],
    ['{\n\n  “a”: 1}', 'line 3, column 3: expected JSON, with names and text in straight double quotes'],
    ['{"a": 1,\n "a": 2}', 'line 2, column 2: "a" is given twice'],
    ['{} {}', 'line 1, column 4: expected the end of the file'],
    ['// only a comment', 'line 1, column 18: expected a value'],
    [' \n', 'the file is empty'],
  ])('refuses %j', (text, message) => {
    expect(refusalOf(() => parseJson(text))).toContain(message);
  });

  it('reads 16 MB of blanks, and keeps the blanks in a text', () => {
    const text = ' \t'.repeat(4_000_000);
    expect(parseJson(`{${text}"a":${text}"${' '.repeat(100)}"}`)).toEqual({ a: ' '.repeat(100) });
  });

  it('stops at the limit of nesting', () => {
    expect(parseJson('['.repeat(64) + ']'.repeat(64))).toHaveLength(1);
    expect(refusalOf(() => parseJson('['.repeat(1_000_000)))).toBe(
      'line 1, column 65: nested deeper than the limit of 64',
    );
  });

  it('stops at the limit of lists and objects', () => {
    expect(refusalOf(() => parseJson(`[${'[],'.repeat(2_000_000)}]`))).toMatch(/limit of 2,000,000/);
  });

  it('keeps __proto__ as an ordinary field', () => {
    const value = parseJson('{"__proto__": {"format": 1}}') as object;
    expect(Object.keys(value)).toEqual(['__proto__']);
    expect('format' in value).toBe(false);
  });
});
