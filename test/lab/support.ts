import { CONTENT } from '../../src/content';
import { stageScenario } from '../../src/index';
import { Lab } from '../../src/lab/lab';
import { PRESETS } from '../../src/lab/presets';
import { type Command, IDLE } from '../../src/sim/state/input';

export const bytesOf = (value: object) =>
  new TextEncoder().encode(JSON.stringify({ format: 1, ticks: 90, ...value }));

export function storageOf({ blocked = false, room = Infinity } = {}) {
  const items = new Map<string, string>();
  return {
    blocked,
    room,
    read: (key: string) => items.get(key) ?? null,
    write(key: string, text: string) {
      if (text.length <= this.room) items.set(key, text);
      return text.length <= this.room;
    },
  };
}

/** The Lab as a new page opens it. Its clock gains a millisecond at each reading. */
export function visit(storage = storageOf(), seed = 1) {
  let time = 0;
  return new Lab(CONTENT, seed, () => time++, storage);
}

export const presetOf = (id: string) => PRESETS.find((preset) => preset.id === id)!;

/** A Lab on a preset, or on a scenario opened as a file. */
export function labOn(subject: string | object, seed = 1, storage = storageOf()) {
  const lab = visit(storage, seed);
  if (typeof subject === 'string') lab.showPreset(presetOf(subject));
  else lab.openFile(bytesOf(subject), 'test.json');
  return lab;
}

export function run(lab: Lab, ticks: number, command: Partial<Command> = {}) {
  for (let tick = 0; tick < ticks; tick++) lab.step(() => ({ ...IDLE, ...command }));
  return lab.frame();
}

export function stroke(lab: Lab, tool: Lab['tools']['current'], ...places: [number, number][]) {
  const [first, ...rest] = places.map(([x, y]) => ({ x, y }));
  lab.tools.current = tool;
  lab.tools.press(first, 1, lab.paused);
  for (const place of rest) lab.tools.drag(place);
  lab.tools.release();
}

export function dab(lab: Lab, brush: Partial<Lab['tools']['settings']>, ...places: [number, number][]) {
  Object.assign(lab.tools.settings, brush);
  stroke(lab, 'paint', ...places);
}

/** Lets the frames pass that a paused Lab takes to reach its tick. */
export function settle(lab: Lab) {
  while (lab.paused && lab.speed > 0) lab.step(() => IDLE);
  return lab.frame();
}

export const countOf = (lab: Lab) => lab.frame().bodies.length;
export const bodyOf = (lab: Lab, id: string) => lab.frame().bodies.find((body) => body.id === id)!;

/** What `breakline sim` prints for a file. */
export function headlessHash(bytes: Uint8Array) {
  const staged = stageScenario(bytes);
  staged.advance(staged.duration);
  return staged.hash();
}

export function closestPair(lab: Lab) {
  const chasers = lab.frame().bodies.filter(({ kind }) => kind === 'chaser');
  let least = Infinity;
  for (const [index, one] of chasers.entries()) {
    for (const other of chasers.slice(index + 1))
      least = Math.min(least, Math.hypot(one.x - other.x, one.y - other.y));
  }
  return least;
}
