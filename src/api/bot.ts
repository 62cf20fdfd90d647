import * as v from 'valibot';
import { createBot as createPilot, SKILLS } from '../bots';
import { FormatError } from '../formats/error';
import { conform, fields, numberIn, oneOf } from '../formats/schema';
import { inputFrom } from './arguments';
import { SETUP_FIELDS } from './runSetup';
import { stateOf } from './runStates';
import type { Bot, BotOptions } from './types';

const optionsSchema = fields({
  skill: v.optional(oneOf('skill', SKILLS), 'expert'),
  seed: SETUP_FIELDS.seed,
  player: v.optional(numberIn({ min: 0, max: 1, whole: true }), 0),
});

/**
 * A pilot that sees what a player would, and plays as the command line's does.
 * @throws FormatError if an option is not valid.
 */
export function createBot(options: BotOptions = {}): Bot {
  const { skill, seed, player } = conform(optionsSchema, options, 'options');
  const pilot = createPilot(skill, seed, player);
  return {
    input(run) {
      const state = stateOf(run);
      if (player >= state.world.players.length) throw new FormatError(`run: it has no player ${player}`);
      return inputFrom(pilot.command(state));
    },
    pick: (run) => pilot.choose(stateOf(run)),
  };
}
