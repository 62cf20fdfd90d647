import * as v from 'valibot';
import { CONTENT } from '../content';
import { describeOffer } from '../content/cards';
import { FormatError } from '../formats/error';
import { readMap } from '../formats/map';
import { conform, expected, fields, numberIn, refuse } from '../formats/schema';
import { fork, stepRun } from '../sim';
import {
  byId,
  canBuild,
  type Choice as PendingChoice,
  chooserOf,
  frameOf,
  hashRun,
  type MapDefinition,
  type Offer,
  publicEvents,
  type Route,
  type Run as RunState,
} from '../sim/read';
import { bytesOf, checkTicks, commandsFrom, isFile } from './arguments';
import { listContent } from './list';
import { checkSetup, SETUP_FIELDS, setUpRun, SHIP_ID } from './runSetup';
import { runStates } from './runStates';
import type { Choice, FileContents, Run, RunInput, RunOptions, SimulationEvent } from './types';

type Option = Choice['options'][number];

/** One short line with neither JSON nor XML in it. */
const PATH_OR_ID = /^[^\n{<]{1,1024}$/;

const SHIP_LIST = 'a list of one or two ships';

const optionsSchema = fields({
  ...SETUP_FIELDS,
  ships: v.optional(
    v.pipe(
      v.array(SHIP_ID, expected(SHIP_LIST)),
      v.minLength(1, `expected ${SHIP_LIST}`),
      v.maxLength(2, `expected ${SHIP_LIST}`),
    ),
  ),
  map: v.optional(v.custom<FileContents>(isFile, expected("a Tiled file's text or bytes"))),
});

function offerOption(offer: Offer): Option {
  const { name, text, price } = describeOffer(offer);
  return { id: offer.id, name, text: price ? `${text} Price: ${price.text}` : text };
}

function routeOption({ map, objective, twist, reward }: Route): Option {
  const terms = [
    objective && byId(CONTENT.objectives, objective).summary,
    twist && byId(CONTENT.twists, twist).summary,
    reward && byId(CONTENT.rewards, reward).summary,
  ];
  return { ...byId(listContent().maps, map), text: terms.filter(Boolean).join(' ') };
}

function describeChoice({ world }: RunState, choice: PendingChoice): Choice {
  const options = choice.type === 'route' ? choice.routes.map(routeOption) : choice.offers.map(offerOption);
  return { type: choice.type, options, ...(world.players.length > 1 && { player: chooserOf(choice) }) };
}

/**
 * Starts a campaign, a Flood, or a single sector on a custom map, with no permanent upgrades.
 * @throws FormatError if an option or the map is not valid.
 */
export function startRun(options: RunOptions = {}): Run {
  const { map, ships, ...choices } = conform(optionsSchema, options, 'options');
  if (ships && options.ship !== undefined) refuse('options.ships', 'expected either this or ship, not both');
  const [ship, secondShip] = ships ?? [choices.ship];
  const setup = { ...choices, ship, secondShip, map: map === undefined ? undefined : mapFrom(map) };
  checkSetup(setup, 'options.');
  return publish(setUpRun(setup), []);
}

function mapFrom(map: FileContents): MapDefinition {
  if (typeof map === 'string' && PATH_OR_ID.test(map)) {
    throw new FormatError(
      `options.map: "${map}" looks like a path or an id; expected a Tiled file's text or bytes, such as readFileSync(path)`,
    );
  }
  return readMap(bytesOf(map), 'custom', CONTENT);
}

function publish(run: RunState, events: SimulationEvent[]): Run {
  function advance(ticks: number, input?: RunInput | readonly RunInput[]): void {
    checkTicks(ticks);
    const commands = commandsFrom(input, run.world.players.length, canBuild(run));
    // Doing nothing instead would turn a loop that forgot to choose into a hang.
    if (run.choice) throw new Error('The run is waiting for a choice; read choice() and call choose()');
    events = [];
    for (let taken = 0; taken < ticks && !run.choice && !run.outcome; taken++) {
      stepRun(run, { commands });
      for (const event of publicEvents(run.world)) events.push(event);
    }
  }

  const published: Run = {
    get ticks() {
      return run.ticks;
    },
    get sectorsCleared() {
      return run.sectorsCleared;
    },
    get sector() {
      const { map, objective, bossKind } = run.sector;
      return { map: map.id, objective: objective.id, boss: bossKind?.id ?? null };
    },
    get outcome() {
      return run.outcome;
    },
    step: (input) => advance(1, input),
    advance,
    frame: () => frameOf(run.world),
    events: () => fork(events),
    fork: () => publish(fork(run), events),
    hash: () => hashRun(run),
    choice: () => run.choice && describeChoice(run, run.choice),
    choose(index) {
      if (!run.choice) throw new Error('The run is not waiting for a choice');
      const max = describeChoice(run, run.choice).options.length - 1;
      conform(numberIn({ min: 0, max, whole: true }), index, 'index');
      stepRun(run, { actions: [{ type: 'choose', index }] });
    },
  };
  runStates.set(published, run);
  return published;
}
