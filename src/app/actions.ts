// What the menus ask of the game, where that takes more than one step or a question first.
import type { Hangar, Save, Settings } from '../formats/save';
import { compareSaves } from '../progress/summary';
import type { Game } from './game';
import { messageOf } from './notices';
import type { Plan } from './plan';

export function changeSettings(game: Game, change: Partial<Settings>): void {
  game.store.update((save) => ({ ...save, settings: { ...save.settings, ...change } }));
}

export function changeHangar(game: Game, change: Partial<Hangar>): void {
  game.store.update((save) => ({ ...save, hangar: { ...save.hangar, ...change } }));
}

/** Starts a run, asking first if that would cost the player one in progress. */
export function launch(game: Game, plan: Plan): void {
  const onProceed = (): void => game.start(plan);
  const waiting = game.store.save.suspended?.checkpoint;
  const replacesWaiting = plan.mode !== 'flood' && !plan.map && !plan.bot;

  if (game.flight && !game.flight.ended) {
    const text = game.flight.resumable
      ? 'You can continue it later from the start of this sector.'
      : 'It cannot be continued later.';
    game.ask({ title: 'Leave this run?', text, proceed: 'Leave', onProceed });
  } else if (waiting && waiting.sector > 0 && replacesWaiting) {
    const text = `Your run in sector ${waiting.sector + 1} will end. You keep the salvage it has earned.`;
    game.ask({ title: 'Start a new run?', text, proceed: 'Start', onProceed });
  } else {
    onProceed();
  }
}

export function restartWithTide(game: Game, tide: number): void {
  changeHangar(game, { tide });
  game.start({ mode: 'flood' });
}

function replaceSave(game: Game, save: Save): void {
  try {
    game.store.replace(save);
  } catch (error) {
    game.notices.post(`The save was not replaced: ${messageOf(error)}.`);
    return;
  }
  // A run in progress belongs to the save that has gone, and must not write to this one.
  if (game.flight) {
    game.flight.earns = false;
    game.showTitle();
  }
  game.notices.post('Your save was replaced. The old one is kept as the backup.', 'news');
}

/** Shows what would change, and replaces the save only if the player then agrees. */
export function offerToReplaceSave(game: Game, save: Save, proceed: string): void {
  const inRun = game.flight && !game.flight.ended;
  game.ask({
    title: 'Replace your save?',
    text: `Progress and settings are replaced, and kept as a backup.${inRun ? ' You leave this run.' : ''}`,
    differences: compareSaves(game.store.save, save),
    proceed,
    onProceed: () => replaceSave(game, save),
  });
}
