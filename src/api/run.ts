import * as v from 'valibot';
import { CONTENT } from '../content';
import { describeOffer } from '../content/cards';
import { readMap } from '../formats/map';
import { conform, expected, fields, numberIn } from '../formats/schema';
import { stepRun } from '../sim';
import {
  byId,
  type Choice as PendingChoice,
  choose,
  frameOf,
  hashRun,
  type Offer,
  publicEvents,
  type Route,
} from '../sim/read';
import { bytesOf, checkTicks, commandFrom, isFile } from './arguments';
import { listContent } from './list';
import { SETUP_FIELDS, setUpRun } from './runSetup';
import type { Choice, Run, RunInput, RunOptions, SimulationEvent } from './types';

type Option = Choice['options'][number];

const optionsSchema = fields({
  ...SETUP_FIELDS,
  map: v.optional(v.custom<string | Uint8Array>(isFile, expected("a Tiled file's text or bytes"))),
});

function offerOption(offer: Offer): Option {
  const { name, text } = describeOffer(offer);
  return { id: offer.id, name, text };
}

function routeOption({ map, twist, reward }: Route): Option {
  const terms = [
    twist && byId(CONTENT.twists, twist).summary,
    reward && byId(CONTENT.rewards, reward).summary,
  ];
  return { ...byId(listContent().maps, map), text: terms.filter(Boolean).join(' ') };
}

function describeChoice(choice: PendingChoice): Choice {
  const options = choice.type === 'route' ? choice.routes.map(routeOption) : choice.offers.map(offerOption);
  return { type: choice.type, options };
}

/**
 * Starts a campaign, or a single sector on a custom map, with no permanent upgrades.
 * @throws FormatError if an option or the map is not valid.
 */
export function startRun(options: RunOptions = {}): Run {
  const { map, ...choices } = conform(optionsSchema, options, 'options');
  const run = setUpRun({ ...choices, map: map === undefined ? undefined : readMap(bytesOf(map), 'custom') });
  let events: SimulationEvent[] = [];

  function advance(ticks: number, input: RunInput = {}): void {
    checkTicks(ticks);
    const command = commandFrom(input);
    // Doing nothing instead would turn a loop that forgot to choose into a hang.
    if (run.choice) throw new Error('The run is waiting for a choice; read choice() and call choose()');
    events = [];
    for (let taken = 0; taken < ticks && !run.choice && !run.outcome; taken++) {
      stepRun(run, command);
      for (const event of publicEvents(run.world)) events.push(event);
    }
  }

  return {
    get ticks() {
      return run.ticks;
    },
    get sectorsCleared() {
      return run.sectorsCleared;
    },
    get outcome() {
      return run.outcome;
    },
    step: (input) => advance(1, input),
    advance,
    frame: () => frameOf(run.world),
    events: () => [...events],
    hash: () => hashRun(run),
    choice: () => run.choice && describeChoice(run.choice),
    choose(index) {
      if (!run.choice) throw new Error('The run is not waiting for a choice');
      const max = describeChoice(run.choice).options.length - 1;
      choose(run, conform(numberIn({ min: 0, max, whole: true }), index, 'index'));
    },
  };
}
