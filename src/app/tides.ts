// Which tide this device can keep up with.
import { TIDES } from '../content/flood';
import { newSave, type Save } from '../formats/save';
import { validateScenario } from '../formats/scenario';
import { stageScenario, stepStaging } from '../sim';
import type { Content, Run } from '../sim/read';
import type { SaveStore } from './storage';

/** Below this share of full speed, the slowing is plain to see. */
const STRUGGLING = 0.75;
/** A hangar's tide until one has been measured or chosen. */
const UNMEASURED = 0;
/** A crowd this large is stepped for this long, or for this many ticks. */
const TRIAL = { bodies: 2000, radius: 80, milliseconds: 200, ticks: 120 };
/** What a tick of the last wave may take, which leaves most of a frame for drawing it. */
const TICK_MILLISECONDS = 6;

export function firstSave(): Save {
  const save = newSave();
  return { ...save, hangar: { ...save.hangar, tide: UNMEASURED } };
}

/** The milliseconds that a body costs in a tick. It goes by the later ticks, as the first ones are still compiling. */
function measureBodyCost(content: Content, now: () => number): number {
  const scenario = {
    format: 1,
    ticks: TRIAL.ticks,
    bodies: [{ kind: 'ship', at: [0, 0], passive: true, invulnerable: true }],
    crowds: [{ kind: 'chaser', at: [0, 0], count: TRIAL.bodies, radius: TRIAL.radius }],
  };
  const staging = stageScenario(content, validateScenario(scenario, content));
  const times: number[] = [];
  for (let spent = 0; spent < TRIAL.milliseconds && times.length < TRIAL.ticks; spent += times[0]) {
    const start = now();
    stepStaging(staging);
    times.unshift(now() - start);
  }
  const later = times.slice(0, Math.ceil(times.length / 2));
  return later.reduce((sum, time) => sum + time, 0) / later.length / TRIAL.bodies;
}

function tideFor(bodyCost: number): number {
  return TIDES.findLast((tide) => tide * bodyCost <= TICK_MILLISECONDS) ?? TIDES[0];
}

/** Gives a player who has no tide yet the largest that this device should manage. */
export function preselectTide(store: SaveStore, content: Content, now: () => number): void {
  if (store.save.hangar.tide !== UNMEASURED) return;
  const tide = tideFor(measureBodyCost(content, now));
  store.update((save) => ({ ...save, hangar: { ...save.hangar, tide } }));
}

/** The largest tide below the crowd that is slowing a Flood, or null if none is needed or would help. */
export function smallerTideFor(run: Run, keepingUp: number): number | null {
  if (run.mode.division !== 'tide' || keepingUp >= STRUGGLING) return null;
  const crowd = Math.min(run.sector.swarmCount, run.options.tide);
  return TIDES.findLast((tide) => tide < crowd) ?? null;
}
