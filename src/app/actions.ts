// What the menus ask of the game, where that takes more than one step or a question first.
import type { Hangar, Save, Settings } from '../formats/save';
import { compareSaves } from '../progress/compare';
import { describeWaiting } from '../progress/waiting';
import { MOST_BACKUPS } from './backups';
import type { Game } from './game';
import { messageOf } from './notices';
import { canWait, type Plan } from './plan';
import type { Question } from './screens';
import type { Replacement } from './storage';

export function changeSettings(game: Game, change: Partial<Settings>): void {
  game.store.update((save) => ({ ...save, settings: { ...save.settings, ...change } }));
}

export function changeHangar(game: Game, change: Partial<Hangar>): void {
  game.store.update((save) => ({ ...save, hangar: { ...save.hangar, ...change } }));
}

/** Goes ahead at once if no run is waiting in Continue, and otherwise only if the player gives that run up. */
function replaceWaitingRun(game: Game, question: Omit<Question, 'text'>, agreedTo?: number): void {
  game.store.refresh();
  const waiting = game.store.save.suspended;
  if (!waiting || waiting.ticket.id === agreedTo) return question.onProceed();
  game.ask({
    ...question,
    text: `Your waiting run (${describeWaiting(waiting)}) will end. You keep all that it has earned.`,
    // Another tab may put a different run there while the question is up.
    onProceed: () => replaceWaitingRun(game, question, waiting.ticket.id),
  });
}

/** Goes ahead at once, unless that would take the player out of a run. */
export function leaveRun(game: Game, onProceed: () => void): void {
  const { recorder } = game;
  if (!recorder || recorder.ended) return onProceed();
  const text = recorder.resumable
    ? 'You can continue it later from the start of this sector.'
    : `It cannot be continued later.${recorder.earns ? ' You keep all that it has earned.' : ''}`;
  game.ask({ title: 'Leave this run?', text, proceed: 'Leave', onProceed });
}

/** Starts a run, asking first if that would cost the player another. */
export function launch(game: Game, plan: Plan): void {
  const onProceed = (): void => game.start(plan);
  if (!canWait(plan)) return leaveRun(game, onProceed);
  // A run that a script advanced is still in Continue, though the player has just seen it end.
  const finished = game.recorder?.ended && !game.recorder.earns ? game.recorder.id : undefined;
  replaceWaitingRun(game, { title: 'Start a new run?', proceed: 'Start', onProceed }, finished);
}

/** Leaves a run to be continued. One that a link started may find another in its place. */
export function quitToTitle(game: Game): void {
  const { recorder } = game;
  if (!recorder?.earns || recorder.resumable) return game.showTitle();
  const onProceed = (): void => {
    recorder.takeContinue();
    game.showTitle();
  };
  replaceWaitingRun(game, { title: 'Keep this run for later?', proceed: 'Keep this one', onProceed });
}

export function restartWithTide(game: Game, tide: number): void {
  changeHangar(game, { tide });
  game.start({ mode: 'flood' });
}

function describeReplacement({ backedUp, setAside }: Replacement): string {
  if (!setAside) return `Your save was replaced.${backedUp ? ' The old one is kept as a backup.' : ''}`;
  const since = backedUp ? ' Your progress since is kept as a backup.' : '';
  return `The save that could not be read was replaced. You can still download it in Settings.${since}`;
}

function replaceSave(game: Game, save: Save): void {
  let replacement: Replacement;
  try {
    replacement = game.store.replace(save);
  } catch (error) {
    game.notices.post(`The save was not replaced: ${messageOf(error)}.`);
    return;
  }
  if (game.recorder) game.showTitle();
  game.notices.post(describeReplacement(replacement), 'news');
}

/** Shows what would change, and replaces the save only if the player then agrees. */
export function offerToReplaceSave(game: Game, save: Save, proceed: string): void {
  const { store, recorder } = game;
  // First, so that the comparison counts what the run has just earned.
  game.pause();
  const sentences = [
    store.unreadableText === null
      ? 'Progress and settings are replaced, and kept as a backup.'
      : 'The stored save cannot be read. It is set aside, and you can still download it.',
    store.backups.length >= MOST_BACKUPS && 'The backup that has earned least makes way.',
    recorder && !recorder.ended && 'You leave this run.',
  ];
  game.ask({
    title: 'Replace your save?',
    text: sentences.filter(Boolean).join(' '),
    differences: compareSaves(store.save, save),
    proceed,
    onProceed: () => replaceSave(game, save),
  });
}
