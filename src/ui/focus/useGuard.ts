// A menu that opens in the middle of a fight must not be answered by a press that was meant for the fight.
// So it stays deaf until the player's hands have been still for a moment.
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Input } from '../../input';
import { actionOf } from '../../input/bindings';
import { useShell } from '../useShell';

const STILL_MILLISECONDS = 500;
/** From one hand of cards to the next the fight is forgotten, and only a double click is to be feared. */
const BETWEEN_HANDS_MILLISECONDS = 220;
/** By now anyone still pressing has seen the menu, and means it. */
const LONGEST_MILLISECONDS = 2500;
const FIGHTING_ACTIONS = /^(fire|dash|drop|squad\d)$/;
const PRESSES = ['pointerdown', 'keydown'];
const RELEASES = ['pointerup', 'pointercancel', 'keyup'];

function isFighting(event: Event, { keys }: Input): boolean {
  if (!(event instanceof KeyboardEvent)) return true;
  return !event.repeat && FIGHTING_ACTIONS.test(actionOf(keys, event.code) ?? '');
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

    const onHands = (event: Event): void => {
      if (!isFighting(event, input)) return;
      clearTimeout(timer);
      // A button clicks on release, so the guard outlasts any press that began under it.
      if (RELEASES.includes(event.type))
        timer = setTimeout(lower, Math.min(stillness, latest - performance.now()));
    };

    const listening = new AbortController();
    for (const type of [...PRESSES, ...RELEASES]) {
      addEventListener(type, onHands, { capture: true, signal: listening.signal });
    }
    // A release outside the window may never be reported.
    addEventListener('blur', lower, { signal: listening.signal });
    return () => {
      clearTimeout(timer);
      listening.abort();
    };
  }, [subject, readyFor, input]);

  return readyFor === subject;
}
