// Starts the game in a page. Phaser arrives last, so that a failure to load it can still be explained.
import './ui/theme.css';
import { h, render } from 'preact';
import { readAddress } from './app/address';
import { automationFor } from './app/automation';
import { acceptDroppedFiles } from './app/files';
import { watchInterruptions, watchSaveTrouble } from './app/interruptions';
import { Shell } from './app/shell';
import { App } from './ui/App';

/** The share of the loading bar that stands for the scripts. The rest is the artwork. */
const SCRIPT_SHARE = 0.5;

function element(selector: string): HTMLElement {
  const found = document.querySelector<HTMLElement>(selector);
  if (!found) throw new Error(`The page has no ${selector}`);
  return found;
}

const shell = new Shell();
const { game } = shell;
watchInterruptions(game);
watchSaveTrouble(game);
acceptDroppedFiles(game);
addEventListener('pagehide', () => game.recorder?.secure());

const { plan, lab, problem } = readAddress(location.search);
if (plan) game.startBeside(plan);
if (lab) game.openLab(lab.seed);
if (problem) game.notices.post(problem);

window.breakline = automationFor(game);
render(h(App, { shell }), element('#ui'));
element('#failure').remove();

const bar = element('#loading progress');
const showProgress = (fraction: number): void => bar.setAttribute('value', String(fraction));
showProgress(SCRIPT_SHARE / 2);
void shell
  .startRenderer(
    async (hooks) => (await import('./scenes/createRenderer')).createRenderer(element('#stage'), hooks),
    (fraction) => showProgress(SCRIPT_SHARE + fraction * (1 - SCRIPT_SHARE)),
  )
  .then(() => element('#loading').remove());
