import type { PieceName } from '../../src/audio';
import { EFFECTS, type EffectName } from '../../src/audio/effects/catalogue';
import type { Engine } from '../../src/audio/engine';
import { PIECES } from '../../src/audio/music/pieces/index';
import { Sequencer } from '../../src/audio/music/sequencer';
import { FIGHT_SECONDS, fightEvents } from './fight';

/** Something to record: `act` is called `rate` times a second, as a frame or a timer would be. */
export interface Take {
  seconds: number;
  rate: number;
  act(engine: Engine, step: number): void;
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
  effects,
  muffled,
  ...Object.fromEntries(pieces.map((name) => [name, music(name, 1)])),
  ...Object.fromEntries(layered.map((name) => [`${name}-calm`, music(name, 0)])),
};
