// Who plays, with what, and how often.
import { createBot, type Skill, styleOf } from '../../src/bots';
import { campaign, orbit, type Plan } from '../../src/bots/plans';
import { pilot, type Style } from '../../src/bots/pilot';
import { CONTENT } from '../../src/content';
import { OVERTIME_TICK } from '../../src/sim/run/clock';
import type { Setup } from './trial';

export interface Row extends Setup {
  group: 'skill' | 'ship' | 'trick' | 'weapon' | 'troop';
  name: string;
  runs: number;
}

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
  return (sight) => (sight.tick >= OVERTIME_TICK ? winning(sight) : holding({ ...sight, structures: [] }));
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
