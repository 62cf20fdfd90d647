// A menu that opens in the middle of a fight must not be answered by a press that was meant for the fight.
// So it stays deaf until the player's hands have been still for a moment.
import { useLayoutEffect, useState } from 'preact/hooks';

const OPENING_MILLISECONDS = 550;
const STILL_MILLISECONDS = 400;
/** By now anyone still pressing has seen the menu, and means it. */
const LONGEST_MILLISECONDS = 2500;
const FIGHTING_KEYS = /^(Space|Digit\d|Numpad\d)$/;
const PRESSES = ['pointerdown', 'keydown'];
const RELEASES = ['pointerup', 'pointercancel', 'keyup'];

function isFighting(event: Event): boolean {
  return !(event instanceof KeyboardEvent) || (FIGHTING_KEYS.test(event.code) && !event.repeat);
}

/** Whether the menu may be answered yet. The guard goes up again whenever `subject` changes. */
export function useGuard(subject: object): boolean {
  const [readyFor, setReadyFor] = useState<object | null>(null);
  const ready = readyFor === subject;

  useLayoutEffect(() => {
    if (ready) return undefined;
    const opened = performance.now();
    const lower = (): void => setReadyFor(subject);
    let timer = setTimeout(lower, OPENING_MILLISECONDS);

    const onHands = (event: Event): void => {
      if (!isFighting(event)) return;
      clearTimeout(timer);
      const elapsed = performance.now() - opened;
      const stillness = Math.max(STILL_MILLISECONDS, OPENING_MILLISECONDS - elapsed);
      // A button clicks on release, so the guard outlasts any press that began under it.
      if (RELEASES.includes(event.type))
        timer = setTimeout(lower, Math.min(stillness, LONGEST_MILLISECONDS - elapsed));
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
  }, [subject, ready]);

  return ready;
}
