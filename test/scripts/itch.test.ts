import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { strToU8, unzipSync } from 'fflate';
import { afterEach, expect, test, vi } from 'vitest';
import { faultsOf } from '../../scripts/itch/check';
import { NOTICES_FILE, noticesFor } from '../../scripts/itch/notices';
import { zip } from '../../scripts/itch/zip';

const GAME = {
  'index.html': strToU8('<script src="./assets/game.js"></script><link href="data:image/png,x">'),
  'assets/game.js': strToU8('start()'),
  'assets/game.css': strToU8(
    `a{src:url(./font.woff2);mask:url("data:image/svg+xml,%3cg fill='url(%23a)'/%3e")}`,
  ),
  'assets/font.woff2': strToU8('font'),
  [NOTICES_FILE]: strToU8('notices'),
};

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
});

test('a zip holds its files, and is the same whatever their order, the date and the time zone', () => {
  const first = zip(GAME);
  expect(unzipSync(first)).toEqual(GAME);
  vi.setSystemTime('2040-06-01');
  vi.stubEnv('TZ', 'Pacific/Auckland');
  expect(zip(Object.fromEntries(Object.entries(GAME).reverse()))).toEqual(first);
});

test('a sound zip has no faults', () => {
  expect(faultsOf(zip(GAME))).toEqual([]);
});

const noise = createHash('shake256', { outputLength: 1_500_000 }).digest();
const clutter = Object.fromEntries(Array.from({ length: 1000 }, (_, index) => [`${index}.txt`, strToU8('')]));

test.each([
  ['too large', { 'noise.bin': noise }, /the budget is 1500000/],
  ['too many files', clutter, /1005 files/],
  ['a long path', { ['a'.repeat(241)]: strToU8('') }, /240 characters/],
  ['an address from the root', { 'index.html': strToU8('<img src="/assets/a.svg">') }, /not a relative/],
  ['another host', { 'assets/game.css': strToU8('a{src:url("https://example.com/f")}') }, /not a relative/],
  ['the wrong case', { 'index.html': strToU8('<script src="assets/Game.js">') }, /case-sensitive/],
])('%s is a fault', (_, change, message) => {
  expect(faultsOf(zip({ ...GAME, ...change }))).toEqual([expect.stringMatching(message)]);
});

test('a game zipped inside a folder is a fault', () => {
  const nested = Object.fromEntries(Object.entries(GAME).map(([path, bytes]) => [`web/${path}`, bytes]));
  expect(faultsOf(zip(nested))).toContain('index.html is not at the root of the zip.');
});

test("both physics engines are found in Phaser's full build", () => {
  const phaser = readFileSync('node_modules/phaser/dist/phaser.min.js');
  expect(faultsOf(zip({ ...GAME, 'assets/game.js': phaser }))).toEqual([
    expect.stringContaining('Arcade'),
    expect.stringContaining('Matter'),
  ]);
});

test("the notices give each bundled package's licence once, the font's too", () => {
  const notices = noticesFor([
    'src/main.ts',
    'node_modules/preact/dist/preact.mjs',
    'node_modules/preact/hooks/dist/hooks.mjs',
    'node_modules/@fontsource-variable/oxanium/files/oxanium-latin-wght-normal.woff2',
  ]);
  expect(notices.match(/^\S+(?= \d+\.\d+\.\d+ \()/gm)).toEqual(['@fontsource-variable/oxanium', 'preact']);
  expect(notices).toContain('SIL OPEN FONT LICENSE');
  expect(notices).toContain('Source: the npm package preact@');
});
