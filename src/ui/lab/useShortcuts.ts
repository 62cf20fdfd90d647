import type { RefObject } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { MenuAction } from '../../input';
import { actionOf } from '../../input/bindings';
import { isControl, isShortcut } from '../../input/page';
import type { Lab } from '../../lab/lab';
import { topScreen } from '../focus/navigation';
import { useShell } from '../useShell';

const THRUST = ['up', 'down', 'left', 'right'];
/** Held down, these repeat: step, step back, zoom out and zoom in. */
const REPEATING = ['Period', 'KeyM', 'Minus', 'Equal'];

/** Presses the button whose `data-key` names a key. A gamepad cannot point, so using one takes the ship. */
export function useShortcuts(lab: Lab, root: RefObject<HTMLElement | null>): void {
  const shell = useShell();
  useLayoutEffect(() => {
    const { game, input } = shell;
    const onKeyDown = (event: KeyboardEvent): void => {
      const code = event.code === 'KeyZ' && event.shiftKey ? 'KeyY' : event.code;
      const isHistory = (code === 'KeyZ' || code === 'KeyY') && (event.ctrlKey || event.metaKey);
      // A menu that has just closed has used its key. Space is always cancelled, so that no page scrolls.
      if (topScreen() || (event.defaultPrevented && code !== 'Space') || (isShortcut(event) && !isHistory))
        return;
      // While flying, Space and the arrows are the ship's, and the panels would be out of the keyboard's reach.
      if (code === 'Tab' && lab.isFlying) lab.change(() => (lab.tools.current = 'move'));
      if (code === 'Space' && isControl(event.target)) return;
      if (THRUST.includes(actionOf(input.keys, code) ?? '') || (event.repeat && !REPEATING.includes(code)))
        return;
      root.current?.querySelector<HTMLElement>(`[data-key="${CSS.escape(code)}"]`)?.click();
      // A click takes the focus, and the next Space would press the same button again.
      if (!isControl(event.target) && code !== 'Tab') letGoOfFocus();
    };
    const onPad = ({ detail }: CustomEvent<MenuAction>): void => {
      if (topScreen()) return;
      if (detail === 'pause') game.pause();
      else lab.change(() => (lab.tools.current = 'fly'));
    };
    const listening = new AbortController();
    addEventListener('keydown', onKeyDown, { signal: listening.signal });
    addEventListener('menuaction', onPad, { signal: listening.signal });
    return () => listening.abort();
  }, [shell, lab, root]);
}

export function letGoOfFocus(): void {
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
}
