import type { PieceName } from '../../src/audio';
import { EFFECTS, type EffectName } from '../../src/audio/effects/catalogue';
import type { Engine } from '../../src/audio/engine';
import { PIECES } from '../../src/audio/music/pieces/index';
import { Sequencer } from '../../src/audio/music/sequencer';
import { TICKS_PER_SECOND } from '../../src/sim/read';
import { FIGHT_SECONDS, fightEvents, IMPACT_SECOND } from './fight';
import { type Heard, HORDE_SECONDS, playHorde } from './horde';

/** Something to record: `act` is called `rate` times a second, as a frame or a timer would be. */
export interface Take {
  seconds: number;
  rate: number;
  act(engine: Engine, step: number): void;
  /** When its throw lands, if it has one. */
  impactSecond?(): number;
}

function music(piece: PieceName, intensity: number): Take {
  return {
    seconds: new Sequencer(PIECES[piece]).seconds,
    rate: 4,
    act: (engine) => engine.conduct({ piece, intensity }),
  };
}

const fight: Take = {
  seconds: FIGHT_SECONDS,
  rate: 60,
  act(engine, tick) {
    engine.conduct({ piece: 'boss', intensity: 1 });
    engine.hear(fightEvents(tick), { x: 0, y: 0 });
  },
  impactSecond: () => IMPACT_SECOND,
};

let played: Heard[] | undefined;
const hordeTicks = (): Heard[] => (played ??= playHorde());

const horde: Take = {
  seconds: HORDE_SECONDS,
  rate: TICKS_PER_SECOND,
  act(engine, tick) {
    const { events, listener } = hordeTicks()[tick];
    engine.conduct({ piece: 'sector3', intensity: 1 });
    engine.hear(events, listener);
  },
  impactSecond: () =>
    hordeTicks().findIndex(({ events }) => events.some(({ type }) => type === 'throwImpact')) /
    TICKS_PER_SECOND,
};

/** Pauses for the middle third. */
const muffled: Take = {
  seconds: 12,
  rate: 4,
  act(engine, step) {
    engine.conduct({ piece: 'sector1', intensity: 1 });
    engine.mixer.setMuffled(step >= 16 && step < 32);
  },
};

const effectNames = Object.keys(EFFECTS) as EffectName[];

/** Every effect in the catalogue's order, one a second. */
const effects: Take = {
  seconds: effectNames.length,
  rate: 1,
  act: (engine, step) => engine.cue(effectNames[step]),
};

const pieces = Object.keys(PIECES) as PieceName[];
const layered = pieces.filter((name) =>
  PIECES[name].form.some(({ parts }) => parts.some(([, , from = 0]) => from > 0)),
);

export const TAKES: Record<string, Take> = {
  fight,
  horde,
  effects,
  muffled,
  ...Object.fromEntries(pieces.map((name) => [name, music(name, 1)])),
  ...Object.fromEntries(layered.map((name) => [`${name}-calm`, music(name, 0)])),
};
