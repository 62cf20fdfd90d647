// Runs the command line as it ships: bundled, and in a process of its own.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { join, resolve } from 'node:path';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { version } from '../../package.json';
import { buildForNode } from '../../scripts/build/node';
import { listContent, stageScenario } from '../../src';
import { playJob } from '../../src/cli/botRun';
import { jsonReport } from '../../src/cli/simReports';
import { CONTENT } from '../../src/content';
import { readMap } from '../../src/formats/map';
import type { Frame } from '../../src/sim/state/frame';
import { fixture, utf8 } from '../formats/support';
import { whileServing } from './support';

// Inside node_modules, from where the bundle finds its dependencies.
const folder = mkdtempSync(resolve('node_modules', '.breakline-'));
const program = join(folder, 'cli.js');
const FIGHT = fixture('scenario-format-1.json');
const FILES = {
  'package.json': '{ "type": "module" }',
  'web/index.html': 'The game',
  'fight.json': FIGHT,
  'ford.tmx': fixture('map-format-1.tmx'),
  'instant.json':
    '{ "format": 1, "ticks": 0, "bodies": [{ "id": "\\u001b[2J", "kind": "ship", "at": [0, 0] }] }',
  'endless.json': FIGHT.replace('"ticks": 120', '"ticks": 1000000'),
  'slow.json':
    '{ "format": 1, "ticks": 1000000, "crowds": [{ "kind": "chaser", "count": 5000, "at": [0, 0], "radius": 9 }] }',
  'spaces.json': `{ "format": 1,${' '.repeat(16_000_000)}"ticks": 0 }`,
  'idle.json': JSON.stringify({
    format: 1,
    ticks: 10,
    bodies: [{ id: 'a', kind: 'chaser', at: [0, 0] }],
    script: [
      { tick: 2, kill: 'a' },
      { tick: 2, force: { on: 'a', vector: [1, 0] } },
      { tick: 3, place: { body: 'a', at: [5, 5] } },
      { tick: 0, input: { fire: true } },
      { tick: 9, blast: { at: [0, 0], radius: 5, speed: 1 } },
      { tick: 10, blast: { at: [0, 0], radius: 5, speed: 1 } },
    ],
  }),
  'inputs.json': JSON.stringify({
    format: 1,
    ticks: 10,
    bodies: [{ id: 'me', kind: 'ship', at: [0, 0] }],
    script: [
      { tick: 0, input: {} },
      { tick: 0, input: {} },
      { tick: 4, kill: 'me' },
      { tick: 5, input: {} },
    ],
  }),
  'misspelt.json': FIGHT.replace('"chaser"', '"chasr"'),
  'broken.json': '{\n"format": 1\n"ticks": 1 }',
  'huge.json': ' '.repeat(17 * 1024 * 1024),
};

beforeAll(async () => {
  await buildForNode(folder);
  mkdirSync(join(folder, 'web'));
  for (const [name, text] of Object.entries(FILES)) writeFileSync(join(folder, name), text);
}, 120_000);
afterAll(() => rmSync(folder, { recursive: true }));

function breakline(line: string) {
  const words = line.split(' ').filter(Boolean);
  return spawnSync(process.execPath, [program, ...words], { cwd: folder, encoding: 'utf8' });
}

function outputOf(line: string) {
  const { status, stdout, stderr } = breakline(line);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return stdout;
}

it('explains itself', () => {
  expect(outputOf('--version')).toBe(`${version}\n`);
  expect(outputOf('--help')).toMatch(/play.*sim FILE.*bot.*list/s);
  expect(outputOf('sim --help')).toContain('Usage: breakline sim FILE [--every N] [--json]');
});

it('lists the content', () => {
  expect(JSON.parse(outputOf('list --json'))).toEqual(listContent());
  expect(outputOf('list')).toMatch(/^maps\n +causeway +Causeway$/m);
});

describe('sim', () => {
  const ticksOf = (line: string) => JSON.parse(outputOf(line)).frames.map(({ tick }: Frame) => tick);

  it('prints what the library gives', () => {
    const fight = stageScenario(FIGHT);
    fight.advance(fight.duration);
    const expected = { hash: fight.hash(), frames: [fight.frame()], events: fight.events() };
    expect(JSON.parse(outputOf('sim fight.json --json'))).toEqual(JSON.parse(JSON.stringify(expected)));
  });

  it('warns of what in a script never acts, and still succeeds', () => {
    const warningsOf = (file: string) => {
      const { status, stdout, stderr } = breakline(`sim ${file} --json`);
      expect([status, JSON.parse(stdout).frames[0].tick]).toEqual([0, 10]);
      return stderr.replaceAll(`breakline: warning: ${file}: `, '').trimEnd().split('\n');
    };
    expect(warningsOf('idle.json')).toEqual([
      'script[1].force never acts: script[0] kills "a" first',
      'script[2].place never acts: "a" died at tick 3',
      'script[3].input never acts: there is no ship',
      'script[5] never acts: its tick must be less than ticks, which is 10',
    ]);
    expect(warningsOf('inputs.json')).toEqual([
      'script[0].input never acts: script[1] replaces it on the same tick',
      'script[3].input never acts: "me" died at tick 5',
    ]);
  });

  // The second frame would take far longer than the test is given.
  it('prints a frame as soon as it has it', async () => {
    const child = spawn(process.execPath, [program, 'sim', 'slow.json', '--every', '1000000'], {
      cwd: folder,
    });
    onTestFinished(() => void child.kill());
    expect(String(await once(child.stdout, 'data'))).toMatch(/^Tick 0: 5,000 bodies/);
  });

  it('reads 16 MB of spaces in a small heap', () => {
    const words = ['--max-old-space-size=100', program, 'sim', 'spaces.json'];
    expect(spawnSync(process.execPath, words, { cwd: folder }).status).toBe(0);
  });

  it('prints every Nth frame, and the last once', () => {
    expect(ticksOf('sim fight.json --every 50 --json')).toEqual([0, 50, 100, 120]);
    expect(ticksOf('sim --json --every=60 fight.json')).toEqual([0, 60, 120]);
    expect(ticksOf('sim instant.json --every 1 --json')).toEqual([0]);
  });

  it('prints the same when the events are too many to hold', () => {
    const stage = () => stageScenario(FIGHT);
    expect([...jsonReport(stage(), 50, stage, 100)].join('')).toBe(
      outputOf('sim fight.json --every 50 --json'),
    );
  });

  it("prints a short table, with a file's text made harmless", () => {
    expect(outputOf('sim fight.json')).toMatch(
      /^Tick 120: .*\nid +kind +team.*\ntarget +brute +enemy.* 40\/60\n/s,
    );
    expect(outputOf('sim instant.json')).toContain('\n\uFFFD[2J');
  });

  it('streams, and stops quietly when the reader leaves', async () => {
    const child = spawn(process.execPath, [program, 'sim', 'endless.json', '--every', '1', '--json'], {
      cwd: folder,
    });
    const complaints = child.stderr.toArray();
    await once(child.stdout, 'data');
    child.stdout.destroy();
    expect(await once(child, 'close')).toEqual([0, null]);
    expect(await complaints).toEqual([]);
  });
});

describe('bot', () => {
  it('gives the results of one thread, in order, from many', { tags: 'soak' }, () => {
    const map = readMap(utf8(FILES['ford.tmx']), 'ford.tmx', CONTENT);
    const runs = [4, 5, 6].map((seed) => playJob({ skill: 'idle', seed, ship: 'anvil', curse: 2, map }));
    const line = 'bot --skill idle --runs 3 --seed 4 --ship anvil --curse 2 --map ford.tmx --json';
    expect(JSON.parse(outputOf(line))).toEqual({ runs });
    expect(new Set(runs.map(({ hash }) => hash)).size).toBe(3);
  });

  it('flies two ships with --players 2', () => {
    const run = playJob({ skill: 'idle', seed: 1, ship: 'wisp', secondShip: 'wisp', curse: 0 });
    expect(JSON.parse(outputOf('bot --skill idle --ship wisp --players 2 --json'))).toEqual({ runs: [run] });
  });

  it('plays a Flood with --mode and --tide', { tags: 'soak' }, () => {
    const run = playJob({ skill: 'idle', seed: 1, ship: 'vanguard', curse: 0, mode: 'flood', tide: 2000 });
    expect(JSON.parse(outputOf('bot --skill idle --mode flood --tide 2000 --json'))).toEqual({ runs: [run] });
  });

  it('prints a table', () => {
    expect(outputOf('bot --skill idle')).toMatch(
      /1 +lost +0 +\d:\d\d +[0-9a-f]{16}\n\nThe idle bot won 0 of 1/,
    );
  });
});

describe('play', () => {
  it('serves the game and nothing above it', async () => {
    await whileServing(program, async (address) => {
      expect(await (await fetch(`${address}?mode=lab`)).text()).toBe('The game');
      for (const path of ['/../cli.js', '/%2e%2e/cli.js', '/%']) {
        const [response] = await once(get(address, { path }), 'response');
        expect(response.resume().statusCode).toBe(404);
      }
    });
  });

  it('says when its port is taken', async () => {
    await whileServing(program, async (address) => {
      const { port } = new URL(address);
      const stderr = `breakline: --port: ${port} is in use; choose another\n`;
      expect(breakline(`play --port ${port}`)).toMatchObject({ status: 2, stderr });
    });
  });
});

it.each([
  ['smi', 'unknown command "smi"; did you mean "sim"?'],
  ['sim', 'sim: expected a FILE'],
  ['sim fight.json extra', 'sim: unexpected argument "extra"'],
  ['sim fight.json --evry 5', 'unknown option "--evry"; did you mean "--every"?'],
  ['sim fight.json --every --json', '--every: expected a value'],
  ['sim fight.json --every 0', '--every: expected a whole number from 1'],
  ['sim missing.json --json', 'missing.json: no such file'],
  ['sim web', 'web: expected a file, got a folder'],
  ['sim huge.json', 'huge.json: the file is larger than the limit of 16 MB'],
  ['sim broken.json', 'broken.json: line 3, column 1: expected a comma'],
  ['sim misspelt.json --json', 'misspelt.json: bodies[3].kind: unknown kind "chasr"; did you mean "chaser"?'],
  ['bot --skill expret', '--skill: unknown skill "expret"; did you mean "expert"?'],
  ['bot --ship anvl', '--ship: unknown ship "anvl"; did you mean "anvil"?'],
  ['bot --players 3', '--players: expected a whole number from 1 to 2, got 3'],
  ['bot --mode flood --tide 3000', '--tide: expected one of 2000, 5000, 20000, 100000, got 3000'],
  ['bot --tide 2000', '--tide: only a Flood has one; set --mode to flood'],
  ['bot --curse 6', '--curse: expected a whole number from 0 to 5, got 6'],
  ['bot --runs many', '--runs: expected a whole number from 1 to 100,000, got "many"'],
  ['bot --map fight.json', 'fight.json: layers: missing'],
  ['play --port 70000', '--port: expected a whole number from 0 to 65,535'],
])('refuses `%s` in one line', (line, message) => {
  const { status, stdout, stderr } = breakline(line);
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr).toMatch(/^breakline: .*\n$/);
  expect(stderr).toContain(message);
});
