import { IDLE, NO_DROP } from '../sim';
import { MOST_SUPPLY } from '../sim/read';
import { campaign } from './campaign';
import { FAMILIES } from './picks';
import { forage } from './plans';
import { type Bot, pilot, type Style } from './pilot';

export type { Bot };

export const SKILLS = ['idle', 'kiter', 'novice', 'expert'] as const;
export type Skill = (typeof SKILLS)[number];

export const WINGMATES = ['novice', 'expert'] as const;
export type Wingmate = (typeof WINGMATES)[number];

/** A new style each time, since a plan has a memory. */
export function styleOf(skill: Exclude<Skill, 'idle'>): Style {
  const expert: Omit<Style, 'plan'> = {
    reactionTicks: 6,
    aimError: 0.02,
    aiming: 'shrewd',
    families: FAMILIES,
    dashing: 1,
    gripping: 1,
    rallying: 1,
    squads: [0, 1, 2, 1, 0, 3],
  };
  switch (skill) {
    case 'expert':
      return { ...expert, plan: campaign(90) };
    case 'kiter':
      return { ...expert, plan: forage(), rallying: 0, squads: [] };
    case 'novice':
      return {
        plan: campaign(40),
        reactionTicks: 18,
        aimError: 0.2,
        aiming: 'nearest',
        families: [],
        dashing: 0.4,
        gripping: 0.04,
        rallying: 0.03,
        squads: [0, 1, 2, 3],
      };
  }
}

export function createBot(skill: Skill, seed: number, seat = 0): Bot {
  return skill === 'idle' ? { command: () => IDLE, choose: () => 0 } : pilot(styleOf(skill), seed, seat);
}

/** Flies the second ship beside a person. The supply is theirs to spend, unless it is going to waste. */
export function createWingmate(skill: Wingmate, seed: number): Bot {
  const bot = createBot(skill, seed, 1);
  return {
    ...bot,
    command(run) {
      const command = bot.command(run);
      return run.sector.supply >= MOST_SUPPLY ? command : { ...command, drop: NO_DROP };
    },
  };
}
