import { CONTENT } from '../../src/content';
import { stageScenario } from '../../src/index';
import { Lab } from '../../src/lab/lab';
import { PRESETS } from '../../src/lab/presets';
import { type Command, IDLE } from '../../src/sim/state/input';

export const bytesOf = (value: object) =>
  new TextEncoder().encode(JSON.stringify({ format: 1, ticks: 90, ...value }));

/** A Lab on a preset, or on a scenario opened as a file. Its clock gains a millisecond at each reading. */
export function labOn(subject: string | object, seed = 1) {
  let time = 0;
  const lab = new Lab(
    CONTENT,
    seed,
    () => time++,
    () => undefined,
  );
  if (typeof subject === 'string') lab.showPreset(PRESETS.find(({ id }) => id === subject)!);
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
  lab.tools.press(first, 1);
  for (const place of rest) lab.tools.drag(place, lab.paused);
  lab.tools.release();
}

export function dab(lab: Lab, brush: Partial<Lab['tools']['brush']>, ...places: [number, number][]) {
  Object.assign(lab.tools.brush, brush);
  stroke(lab, 'paint', ...places);
}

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
