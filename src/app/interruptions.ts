import { computed, effect } from '@preact/signals';
import type { Game } from './game';
import { messageOf } from './notices';

/** A mouse's Back and Forward. */
const HISTORY_BUTTONS = [3, 4];
const IN_PLAY = 'in play';

/** Pauses when the player's attention goes elsewhere, and reports errors that nothing else caught. */
export function watchInterruptions(game: Game): void {
  // Nothing is at stake in the Lab, and picking or dropping a file takes the focus away.
  const interrupt = (): unknown => game.lab ?? game.pause();
  addEventListener('blur', interrupt);
  document.addEventListener('visibilitychange', () => document.hidden && interrupt());
  // The browser keeps the Esc that leaves full screen to itself.
  document.addEventListener('fullscreenchange', () => document.fullscreenElement ?? interrupt());
  pauseOnBack(game);

  // An event without an error is a browser's own warning, or comes from an extension.
  addEventListener('error', ({ error }) => error && showError(game, error));
  addEventListener('unhandledrejection', ({ reason }) => showError(game, reason));
}

/** Back is easily hit in a fight: by a mouse's side button, or by a thumb that slides in from a phone's edge. */
function pauseOnBack(game: Game): void {
  addEventListener('mouseup', (event) => {
    if (HISTORY_BUTTONS.includes(event.button) && !game.session.backdrop) event.preventDefault();
  });

  // A swipe cannot be cancelled, nor can those buttons in every browser. So play has an entry in the history
  // for Back to use up. A second Back, from the pause menu, does leave.
  effect(() => {
    if (game.screen === 'play' && history.state !== IN_PLAY) history.pushState(IN_PLAY, '');
  });
  addEventListener('popstate', ({ state }) => {
    if (state === IN_PLAY) return;
    if (game.session.backdrop) history.back();
    else game.pause();
  });
}

function showError(game: Game, error: unknown): void {
  if (!game.fault) game.setFault({ kind: 'error', cause: messageOf(error) });
}

/** Tells the player once each time that saving starts to fail. */
export function watchSaveTrouble(game: Game): void {
  computed(() => game.store.trouble?.message).subscribe((message) => message && game.notices.post(message));
}
