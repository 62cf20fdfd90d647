import { useLayoutEffect } from 'preact/hooks';
import type { Shell } from '../../app/shell';
import type { MenuAction } from '../../input';
import { actionOf, isMenuKey } from '../../input/bindings';
import { isShortcut } from '../../input/page';
import { focusDefault, focusedIn, move, topScreen } from './navigation';

const MENU_KEYS: Readonly<Record<string, MenuAction | undefined>> = {
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowRight: 'right',
  Escape: 'back',
};
const DIRECTIONS = ['up', 'down', 'left', 'right'] as const;

function act({ game, cue }: Shell, screen: HTMLElement, action: MenuAction): void {
  if (action === 'confirm') {
    const focused = focusedIn(screen);
    if (focused) focused.click();
    else focusDefault(screen);
  } else if (action === 'pause') {
    if (game.screen === 'pause') game.back();
    else game.pause();
  } else if (action === 'back') {
    cue('back');
    game.back();
  } else if (move(screen, action)) {
    cue('move');
  }
}

function pressKey(shell: Shell, event: KeyboardEvent): void {
  const screen = topScreen();
  if (!screen || isShortcut(event)) return;
  // The keys that fly the ship also move the focus, unless menus have a use of their own for them.
  const bound = isMenuKey(event.code) ? undefined : actionOf(shell.input.keys, event.code);
  const thrust = DIRECTIONS.find((direction) => direction === bound);
  const action = MENU_KEYS[event.code] ?? thrust;
  // A held Enter or Escape must not run on through one menu after another.
  if (event.repeat && (event.key === 'Enter' || action === 'back')) return event.preventDefault();
  const shortcut = screen.querySelector<HTMLElement>(`[data-key~="${CSS.escape(event.code)}"]`);
  if (!action && !shortcut) return;
  event.preventDefault();
  if (action) act(shell, screen, action);
  else if (!event.repeat) shortcut?.click();
}

/** A menu that opened while the player was in another window has no focus yet. */
function regainFocus(): void {
  const screen = topScreen();
  if (screen && !focusedIn(screen)) focusDefault(screen);
}

/** Lets the keyboard and the gamepad work whichever menu is on top. A `data-key` names a button's shortcuts. */
export function useMenuControls(shell: Shell): void {
  useLayoutEffect(() => {
    const onPad = ({ detail }: CustomEvent<MenuAction>): void => {
      const screen = topScreen();
      if (screen) act(shell, screen, detail);
    };
    const listening = new AbortController();
    const { signal } = listening;
    document.addEventListener('keydown', (event) => pressKey(shell, event), { signal });
    addEventListener('focus', regainFocus, { signal });
    addEventListener('menuaction', onPad, { signal });
    return () => listening.abort();
  }, [shell]);
}
