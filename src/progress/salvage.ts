import { MODES } from '../content/modes';
import { TICKS_PER_SECOND } from '../sim/read';
import type { RunSummary } from './runSummary';

const PER_MILESTONE = 6;
const PER_SECTOR = 25;
const FOR_A_WIN = 50;
const PER_MINUTE_HELD = 8;
/** Kills pay by their square root, or one Flood would be worth a hundred campaigns. */
const PER_ROOT_KILL = 1;
/** Each curse rank adds this share. */
export const CURSE_BONUS = 0.2;

/** One line of a run's pay. */
export interface Payment {
  label: string;
  salvage: number;
}

export function paymentsFor({ tally, options, sectorsCleared, won, ticks }: RunSummary): Payment[] {
  const minutesHeld = MODES[options.mode].survival ? ticks / TICKS_PER_SECOND / 60 : 0;
  const payments = [
    { label: 'Kills', salvage: Math.floor(Math.sqrt(tally.kills) * PER_ROOT_KILL) },
    { label: 'Milestones', salvage: tally.pylons * PER_MILESTONE },
    { label: 'Sectors', salvage: sectorsCleared * PER_SECTOR },
    { label: 'Time held', salvage: Math.floor(minutesHeld * PER_MINUTE_HELD) },
    { label: 'Victory', salvage: won ? FOR_A_WIN : 0 },
  ];
  const curse = { label: 'Curse', salvage: Math.round(sumOf(payments) * options.curse * CURSE_BONUS) };
  return [...payments, curse].filter(({ salvage }) => salvage > 0);
}

export function sumOf(payments: readonly { salvage: number }[]): number {
  return payments.reduce((sum, { salvage }) => sum + salvage, 0);
}
