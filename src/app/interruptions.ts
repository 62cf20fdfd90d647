import type { Game } from './game';
import { messageOf } from './notices';

/** Pauses when the player's attention goes elsewhere, and reports errors that nothing else caught. */
export function watchInterruptions(game: Game): void {
  // Nothing is at stake in the Lab, and picking or dropping a file takes the focus away.
  const interrupt = (): unknown => game.lab ?? game.pause();
  addEventListener('blur', interrupt);
  document.addEventListener('visibilitychange', () => document.hidden && interrupt());

  // An event without an error is a browser's own warning, or comes from an extension.
  addEventListener('error', ({ error }) => error && showError(game, error));
  addEventListener('unhandledrejection', ({ reason }) => showError(game, reason));
}

function showError(game: Game, error: unknown): void {
  if (!game.fault) game.setFault({ kind: 'error', cause: messageOf(error) });
}

/** Tells the player once each time that saving starts to fail. */
export function watchSaveTrouble(game: Game): void {
  let told: string | undefined;
  const check = (): void => {
    const { trouble } = game.store;
    if (trouble && trouble.kind !== told) game.notices.post(trouble.message);
    told = trouble?.kind;
  };
  game.store.subscribe(check);
  check();
}
