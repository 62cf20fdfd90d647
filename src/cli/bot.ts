import { join } from 'node:path';
import * as v from 'valibot';
import { checkSetup, MODES, SETUP_FIELDS } from '../api/runSetup';
import { SKILLS } from '../bots';
import { CONTENT } from '../content';
import { TIDES } from '../content/flood';
import { readMap } from '../formats/map';
import { numberIn, oneOf, refuse } from '../formats/schema';
import { figure } from '../formats/wording';
import { defaultOptions, TICKS_PER_SECOND } from '../sim/read';
import { JSON_OPTION, type Arguments, type Command } from './arguments';
import { type BotJob, type BotResult, playJob } from './botRun';
import { readFileAs } from './files';
import { print, printJson, showProgress } from './output';
import { table } from './table';
import { inThreads } from './threads';

const RUN_COUNTS = { min: 1, max: 100_000, whole: true };
const PLAYER_COUNTS = { min: 1, max: 2, whole: true };

async function jobsFrom(given: Arguments): Promise<BotJob[]> {
  const length = given.read('runs', v.optional(numberIn(RUN_COUNTS), 1));
  const firstSeed = given.read('seed', SETUP_FIELDS.seed);
  if (!Number.isSafeInteger(firstSeed + (length - 1)))
    refuse('--seed', 'expected a smaller one for so many runs');
  const mapFile = given.text('map');
  const ship = given.read('ship', SETUP_FIELDS.ship);
  const players = given.read('players', v.optional(numberIn(PLAYER_COUNTS), 1));
  const shared = {
    skill: given.read('skill', v.optional(oneOf('skill', SKILLS), 'expert')),
    ship,
    secondShip: players === 2 ? ship : undefined,
    mode: given.read('mode', SETUP_FIELDS.mode),
    tide: given.read('tide', SETUP_FIELDS.tide),
    curse: given.read('curse', SETUP_FIELDS.curse),
    map:
      mapFile === undefined
        ? undefined
        : await readFileAs(mapFile, (bytes) => readMap(bytes, mapFile, CONTENT)),
  };
  checkSetup(shared, '--');
  return Array.from({ length }, (_, index) => ({ ...shared, seed: firstSeed + index }));
}

async function playJobs(jobs: readonly BotJob[], onResult: () => void): Promise<BotResult[]> {
  if (jobs.length === 1) return jobs.map(playJob);
  return inThreads(join(import.meta.dirname, 'botWorker.js'), jobs, onResult);
}

function clockTime(ticks: number): string {
  const seconds = Math.floor(ticks / TICKS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

function resultTable(results: readonly BotResult[], skill: string): string {
  const rows = results.map(({ seed, outcome, sectorsCleared, ticks, hash }) =>
    [seed, outcome, sectorsCleared, clockTime(ticks), hash].map(String),
  );
  const wins = results.filter(({ outcome }) => outcome === 'won').length;
  const summary = `The ${skill} bot won ${figure(wins)} of ${figure(results.length)}.`;
  return `${table([['seed', 'outcome', 'sectors', 'time', 'hash'], ...rows])}\n${summary}\n`;
}

export const bot: Command = {
  name: 'bot',
  summary: 'Let a bot play whole campaigns, Floods or one map, with no permanent upgrades',
  options: {
    skill: { value: SKILLS.join('|'), help: 'Which bot (default expert)' },
    runs: { value: 'N', help: 'How many runs, with seeds counting up (default 1)' },
    seed: { value: 'N', help: "The first run's seed (default 1)" },
    ship: { value: 'ID', help: `A ship from breakline list (default ${SETUP_FIELDS.ship.default})` },
    players: { value: '1|2', help: 'How many bots fly together, each in that ship (default 1)' },
    curse: { value: 'N', help: `The difficulty, from 0 to ${CONTENT.curses.length} (default 0)` },
    mode: { value: MODES.join('|'), help: 'What to play (default campaign)' },
    tide: {
      value: 'N',
      help: `A Flood's last wave: ${TIDES.join(', ')} (default ${defaultOptions(CONTENT).tide})`,
    },
    map: { value: 'FILE', help: 'A Tiled map, to play instead of the campaign' },
    json: JSON_OPTION,
  },
  async run(given) {
    const jobs = await jobsFrom(given);
    let played = 0;
    const report = (): void => showProgress(`Played ${figure(played++)} of ${figure(jobs.length)}`);
    report();
    const runs = await playJobs(jobs, report).finally(() => showProgress(''));
    await (given.has('json') ? printJson({ runs }) : print(resultTable(runs, jobs[0].skill)));
  },
};
