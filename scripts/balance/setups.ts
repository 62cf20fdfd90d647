// Who plays, with what, and how often.
import { createBot, type Skill, styleOf } from '../../src/bots';
import { orbit, type Plan } from '../../src/bots/plans';
import { campaign } from '../../src/bots/campaign';
import { pilot, type Style } from '../../src/bots/pilot';
import { answerChoices } from '../../src/bots/play';
import { CONTENT } from '../../src/content';
import { OVERTIME_TICK } from '../../src/sim/run/clock';
import { putNextChoice } from '../../src/sim/run/choices';
import { grantLevels } from '../../src/sim/run/levels';
import { dealRoutes } from '../../src/sim/run/routes';
import { resumeRun, standingOf } from '../../src/sim/run/start';
import type { Family } from '../../src/sim/state/content';
import type { Setup } from './trial';

export interface Row extends Setup {
  group: 'skill' | 'ship' | 'family' | 'keystone' | 'control' | 'trick' | 'weapon' | 'troop';
  name: string;
  runs: number;
}

export const NO_KEYSTONE = 'no keystone';
const FAMILIES: readonly Family[] = ['grip', 'recoil', 'army', 'dash', 'guns'];
const HANDS_IN_FIRST_SECTOR = 10;

const skill =
  (name: Skill): Setup['bot'] =>
  (seed) =>
    createBot(name, seed);
const expertBut =
  (change: () => Partial<Style>): Setup['bot'] =>
  (seed) =>
    pilot({ ...styleOf('expert'), ...change() }, seed);
const sitting = (plan: Plan): Setup['bot'] => expertBut(() => ({ plan }));

/** Holds its lanes but keeps out of beam range until overtime, and only then plays to win. */
function farming(): Plan {
  const winning = campaign(90);
  const holding = campaign(180);
  return (sight) => (sight.tick >= OVERTIME_TICK ? winning(sight) : holding({ ...sight, goals: [] }));
}

/** The second sector alone, with a build drafted as if in the first, and these keystones. */
function secondSector(...keystones: string[]): Pick<Setup, 'stage' | 'sectors'> {
  const stage: Setup['stage'] = (run, bot) => {
    grantLevels(run, HANDS_IN_FIRST_SECTOR);
    putNextChoice(run);
    answerChoices(run, bot);
    const standing = standingOf(run);
    for (const id of keystones) standing.build.upgrades[id] = 1;
    const [route] = dealRoutes(CONTENT, run.options, 1);
    const plain = { ...route, twist: null, reward: null };
    return resumeRun(CONTENT, { ...standing, options: run.options, sector: 1, route: plain });
  };
  return { stage, sectors: 2 };
}

export const ROWS: readonly Row[] = [
  { group: 'skill', name: 'novice', runs: 60, bot: skill('novice') },
  { group: 'skill', name: 'expert', runs: 60, bot: skill('expert') },
  { group: 'skill', name: 'expert, curse 5', runs: 60, bot: skill('expert'), options: { curse: 5 } },
  { group: 'skill', name: 'expert without squads', runs: 24, bot: expertBut(() => ({ squads: [] })) },
  { group: 'skill', name: 'expert without dash', runs: 48, bot: expertBut(() => ({ dashing: 0 })) },
  { group: 'skill', name: 'expert without the grip', runs: 24, bot: expertBut(() => ({ gripping: 0 })) },
  { group: 'skill', name: 'expert without the rally', runs: 24, bot: expertBut(() => ({ rallying: 0 })) },
  { group: 'skill', name: 'idle', runs: 12, bot: skill('idle') },
  { group: 'skill', name: 'kiter', runs: 12, bot: skill('kiter') },
  ...CONTENT.ships.slice(1).map(({ id }): Row => ({
    group: 'ship',
    name: id,
    runs: 24,
    bot: skill('expert'),
    options: { ship: id },
  })),
  ...FAMILIES.map((family): Row => ({
    group: 'family',
    name: family,
    runs: 24,
    bot: expertBut(() => ({ family })),
    options: { opening: null },
  })),
  { group: 'control', name: NO_KEYSTONE, runs: 8, bot: skill('expert'), ...secondSector() },
  {
    group: 'control',
    name: `${NO_KEYSTONE}, flown again`,
    runs: 8,
    bot: expertBut(() => ({ aimError: 0.021 })),
    ...secondSector(),
  },
  ...CONTENT.keystones.map(({ id }): Row => ({
    group: 'keystone',
    name: id,
    runs: 8,
    bot: skill('expert'),
    ...secondSector(id),
  })),
  {
    group: 'trick',
    name: 'sits in a corner',
    runs: 8,
    bot: sitting(({ terrain: { arena } }) => ({ x: 10 - arena.width / 2, y: 10 - arena.height / 2 })),
  },
  {
    group: 'trick',
    name: 'sits behind the Core',
    runs: 8,
    bot: sitting(({ core }) => ({ x: core.x - 20, y: core.y })),
  },
  {
    group: 'trick',
    name: 'circles for ever',
    runs: 8,
    bot: sitting(({ ship, core }) => orbit(ship, { x: core.x + 110, y: 0 }, 100)),
  },
  { group: 'trick', name: 'farms until overtime', runs: 8, bot: expertBut(() => ({ plan: farming() })) },
  ...CONTENT.troops.map(({ id }): Row => ({
    group: 'troop',
    name: id,
    runs: 16,
    bot: skill('expert'),
    options: { troops: [id] },
  })),
  ...CONTENT.weapons.map(({ id }): Row => ({
    group: 'weapon',
    name: id,
    runs: 12,
    bot: skill('novice'),
    options: { weapons: [id] },
  })),
];
