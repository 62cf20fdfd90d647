// The page's address can start a mode at once: ?mode=campaign&seed=7&bot=expert.
import { SKILLS } from '../bots';
import { TIDES } from '../content/flood';
import { MODES as RUN_MODES } from '../content/modes';
import { SCENARIO_RANGES } from '../formats/limits';
import type { Plan } from './plan';

const MODES = ['campaign', 'daily', 'flood', 'lab'] as const;
const LONGEST_QUOTE = 24;

/** With none of these, the address asks for the title. */
export interface Address {
  plan?: Plan;
  lab?: { seed?: number };
  problem?: string;
}

function refuse(name: string, value: string, expected: string): Address {
  const quote = value.length > LONGEST_QUOTE ? `${value.slice(0, LONGEST_QUOTE)}…` : value;
  return { problem: `The address has ${name}="${quote}", but ${name} must be ${expected}.` };
}

/** Ignores parameters that it does not know, because hosts add their own. */
export function readAddress(search: string): Address {
  const parameters = new URLSearchParams(search);
  const [modeText, seedText, botText] = ['mode', 'seed', 'bot'].map((name) => parameters.get(name));

  const mode = MODES.find((known) => known === modeText);
  if (modeText !== null && !mode) return refuse('mode', modeText, `one of ${MODES.join(', ')}`);

  const { max } = SCENARIO_RANGES.seed;
  if (seedText !== null && !(/^\d+$/.test(seedText) && Number(seedText) <= max)) {
    return refuse('seed', seedText, `a whole number from 0 to ${max}`);
  }

  const bot = SKILLS.find((known) => known === botText);
  if (botText !== null && !bot) return refuse('bot', botText, `one of ${SKILLS.join(', ')}`);

  const tideText = parameters.get('tide');
  const tide = TIDES.find((known) => String(known) === tideText);
  if (tideText !== null && !tide) return refuse('tide', tideText, `one of ${TIDES.join(', ')}`);
  if (tide && !(mode && mode !== 'lab' && RUN_MODES[mode].division === 'tide'))
    return { problem: 'The address has a tide, but only a Flood has one. Set mode=flood to start it.' };

  const seed = seedText === null ? undefined : Number(seedText);
  if (mode === 'lab')
    return bot ? { problem: 'The address has a bot, but no bot flies in the Lab.' } : { lab: { seed } };
  if (mode) return { plan: { mode, seed, bot, tide } };
  if (seedText === null && !bot) return {};
  return { problem: 'The address has a seed or a bot but no mode. Add mode=campaign to start a run.' };
}
