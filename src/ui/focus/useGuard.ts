// A menu that opens in the middle of a fight must not be answered by a press that was meant for the fight.
// So it stays deaf until the player's hands have been still for a moment.
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Input, MenuAction } from '../../input';
import { actionOf, isMenuKey, PAD } from '../../input/bindings';
import { cancelTouch } from '../../input/page';
import { useShell } from '../useShell';

const STILL_MILLISECONDS = 500;
/** From one hand of cards to the next the fight is forgotten, and only a double click is to be feared. */
const BETWEEN_HANDS_MILLISECONDS = 220;
/** By now anyone still pressing has seen the menu, and means it. */
const LONGEST_MILLISECONDS = 2500;
const CALM_ACTIONS = /^(up|down|left|right|pause)$/;
const PRESSES = ['pointerdown', 'keydown'];
const RELEASES = ['pointerup', 'pointercancel', 'keyup'];

function isFighting(event: Event, { keys }: Input): boolean {
  if (!(event instanceof KeyboardEvent)) return true;
  const { code, repeat } = event;
  const action = actionOf(keys, code);
  if (repeat || !action) return false;
  // Thrust is harmless while it only moves the focus, but not on a key that would answer the menu.
  return !CALM_ACTIONS.test(action) || (isMenuKey(code) && !code.startsWith('Arrow'));
}

/** Whether the menu may be answered yet. The guard goes up again whenever `subject` changes. */
export function useGuard(subject: object): boolean {
  const { input } = useShell();
  const [readyFor, setReadyFor] = useState<object | null>(null);

  useLayoutEffect(() => {
    if (readyFor === subject) return undefined;
    const stillness = readyFor ? BETWEEN_HANDS_MILLISECONDS : STILL_MILLISECONDS;
    const latest = performance.now() + LONGEST_MILLISECONDS;
    const lower = (): void => setReadyFor(subject);
    let timer = setTimeout(lower, stillness);

    const waitAgain = (): void => {
      clearTimeout(timer);
      timer = setTimeout(lower, Math.min(stillness, latest - performance.now()));
    };
    const onHands = (event: Event): void => {
      if (!isFighting(event, input)) return;
      // A button clicks on release, so the guard outlasts any press that began under it.
      if (PRESSES.includes(event.type)) clearTimeout(timer);
      else waitAgain();
    };
    // A thumb may stay down for good, so the guard cancels its click and does not wait for it.
    const onTouch = (event: TouchEvent): void => {
      cancelTouch(event);
      waitAgain();
    };

    const onPad = ({ detail }: CustomEvent<MenuAction>): void => {
      if (detail === 'confirm' && actionOf(input.buttons, PAD.south)) waitAgain();
    };

    const listening = new AbortController();
    const options = { capture: true, passive: false, signal: listening.signal };
    for (const type of [...PRESSES, ...RELEASES]) addEventListener(type, onHands, options);
    addEventListener('touchstart', onTouch, options);
    addEventListener('menuaction', onPad, options);
    // A release outside the window may never be reported.
    addEventListener('blur', lower, { signal: listening.signal });
    return () => {
      clearTimeout(timer);
      listening.abort();
    };
  }, [subject, readyFor, input]);

  return readyFor === subject;
}
