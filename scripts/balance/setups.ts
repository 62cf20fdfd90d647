// Who plays, with what, and how often.
import { createBot, type Skill } from '../../src/bots';
import { FAMILIES } from '../../src/bots/picks';
import { answerChoices } from '../../src/bots/play';
import { CONTENT } from '../../src/content';
import { putNextChoice } from '../../src/sim/run/choices';
import { grantLevels } from '../../src/sim/run/levels';
import { dealRoutes } from '../../src/sim/run/routes';
import { resumeRun, standingOf } from '../../src/sim/run/start';
import type { Setup } from './trial';
import { expertBut, TRICKS } from './tricks';

export interface Row extends Setup {
  group: 'skill' | 'pair' | 'ship' | 'family' | 'keystone' | 'control' | 'trick' | 'weapon' | 'troop';
  name: string;
  runs: number;
}

export const NO_KEYSTONE = 'no keystone';
export const AUTO_AIM = 'expert with auto-aim';
export const CARELESS = 'expert with auto-aim and random cards';
const HANDS_IN_FIRST_SECTOR = 10;

const skill =
  (name: Skill): Setup['bot'] =>
  (seed, seat) =>
    createBot(name, seed, seat);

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
  { group: 'skill', name: 'novice', runs: 36, bot: skill('novice') },
  { group: 'skill', name: 'expert', runs: 30, bot: skill('expert') },
  { group: 'skill', name: 'expert, curse 5', runs: 7, bot: skill('expert'), options: { curse: 5 } },
  { group: 'skill', name: 'expert without squads', runs: 6, bot: expertBut(() => ({ squads: [] })) },
  { group: 'skill', name: 'expert without dash', runs: 8, bot: expertBut(() => ({ dashing: 0 })) },
  { group: 'skill', name: 'expert without the grip', runs: 22, bot: expertBut(() => ({ gripping: 0 })) },
  { group: 'skill', name: 'expert without the rally', runs: 22, bot: expertBut(() => ({ rallying: 0 })) },
  { group: 'skill', name: AUTO_AIM, runs: 8, bot: expertBut(() => ({ aiming: 'auto' })) },
  { group: 'skill', name: CARELESS, runs: 18, bot: expertBut(() => ({ aiming: 'auto', families: [] })) },
  { group: 'skill', name: 'idle', runs: 11, bot: skill('idle') },
  { group: 'skill', name: 'kiter', runs: 11, bot: skill('kiter') },
  ...(['novice', 'expert'] as const).map((name): Row => ({
    group: 'pair',
    name: `two ${name}s`,
    runs: 15,
    bot: skill(name),
    options: { secondShip: CONTENT.ships[0].id },
  })),
  ...CONTENT.ships.slice(1).map(({ id }): Row => ({
    group: 'ship',
    name: id,
    runs: 4,
    bot: skill('expert'),
    options: { ship: id },
  })),
  ...FAMILIES.map((family): Row => ({
    group: 'family',
    name: family,
    runs: 3,
    bot: expertBut(() => ({ families: [family] })),
    options: { opening: null },
  })),
  { group: 'control', name: NO_KEYSTONE, runs: 3, bot: skill('expert'), ...secondSector() },
  {
    group: 'control',
    name: `${NO_KEYSTONE}, flown again`,
    runs: 3,
    bot: expertBut(() => ({ aimError: 0.021 })),
    ...secondSector(),
  },
  ...CONTENT.keystones.map(({ id }): Row => ({
    group: 'keystone',
    name: id,
    runs: 3,
    bot: skill('expert'),
    ...secondSector(id),
  })),
  ...Object.entries(TRICKS).map(([name, bot]): Row => ({ group: 'trick', name, runs: 3, bot })),
  ...CONTENT.troops.map(({ id }): Row => ({
    group: 'troop',
    name: id,
    runs: 2,
    bot: skill('expert'),
    options: { troops: [id] },
  })),
  ...CONTENT.weapons.map(({ id }): Row => ({
    group: 'weapon',
    name: id,
    runs: 3,
    bot: skill('novice'),
    options: { weapons: [id] },
  })),
];
