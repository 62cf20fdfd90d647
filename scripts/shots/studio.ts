// Stands in for src/main.ts when fights are photographed. It is the whole game, but it can be handed any run, and
// time passes only when it is told to, so that sparks and trails look the same however slow the machine is.
import '../../src/ui/theme.css';
import { h, render } from 'preact';
import { RunRecorder } from '../../src/app/runRecorder';
import { Shell } from '../../src/app/shell';
import { createRenderer } from '../../src/scenes/createRenderer';
import { App } from '../../src/ui/App';
import { SCENES } from './scenes';

/** The last ticks before a picture are drawn too, a few to a frame. */
const RUN_UP = { frames: 18, ticks: 2 };

const shell = new Shell();
const { game } = shell;

const element = (selector: string): HTMLElement => document.querySelectorAll<HTMLElement>(selector)[0];

async function roll(ticks: number): Promise<void> {
  for (let tick = 0; tick < ticks; tick++) game.stepOnce();
  await new Promise(requestAnimationFrame);
}

async function set(name: string): Promise<void> {
  const { create, photoTick } = SCENES[name];
  // A rehearsal finds the tick, since effects have to be drawn from before it.
  const ticks = typeof photoTick === 'number' ? photoTick : photoTick(create());
  const { run, step, camera = null } = create();
  for (let tick = RUN_UP.frames * RUN_UP.ticks; tick < ticks; tick++) step();
  const recorder = new RunRecorder(
    { mode: run.options.mode, bot: 'expert' },
    run,
    { id: 1, assisted: false, wingmate: 'expert' },
    game.store,
  );
  const { world } = run;
  game.enter({ world, run, camera, backdrop: false, speed: 0, step, frame: () => null }, recorder);
  for (let frame = 0; frame < RUN_UP.frames; frame++) await roll(RUN_UP.ticks);
}

declare global {
  interface Window {
    studio: { set: typeof set; roll: typeof roll };
  }
}
window.studio = { set, roll };

render(h(App, { shell }), element('#ui'));
element('#failure').remove();
await shell.startRenderer(
  (hooks) => createRenderer(element('#stage'), hooks),
  () => undefined,
);
element('#loading').remove();
