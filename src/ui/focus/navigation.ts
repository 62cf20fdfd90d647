// Moves the focus about the menu on top, for the keyboard and the gamepad alike.
import { type Direction, nextInDirection } from './spatial';

export const CONTROLS = 'button:not(:disabled), input:not([hidden]), [tabindex="0"]';
/** How much of a panel's height one step scrolls. */
const SCROLL_SHARE = 0.4;
/** How much of a panel is kept in view beyond the focus. */
const CONTEXT_SHARE = 0.25;

export function topScreen(): HTMLElement | null {
  return [...document.querySelectorAll<HTMLElement>('.screen:not([hidden])')].at(-1) ?? null;
}

function controlsIn(screen: HTMLElement): HTMLElement[] {
  return [...screen.querySelectorAll<HTMLElement>(CONTROLS)].filter(
    (control) => control.offsetParent !== null,
  );
}

export function focusedIn(screen: HTMLElement): HTMLElement | null {
  const focused = document.activeElement;
  return focused instanceof HTMLElement && screen.contains(focused) ? focused : null;
}

export function focusDefault(screen: HTMLElement): void {
  const first = screen.querySelector<HTMLElement>('[data-default="true"]') ?? controlsIn(screen).at(0);
  first?.focus({ preventScroll: true });
}

function nearest(from: HTMLElement, others: HTMLElement[], direction: Direction): HTMLElement | undefined {
  const boxes = others.map((other) => other.getBoundingClientRect());
  return others[nextInDirection(from.getBoundingClientRect(), boxes, direction)];
}

function slide(slider: HTMLInputElement, direction: Direction): void {
  if (direction === 'right') slider.stepUp();
  else slider.stepDown();
  slider.dispatchEvent(new Event('input', { bubbles: true }));
}

/** Returns false if the panel is already at that end. */
function scroll(panel: Element | null, direction: Direction): boolean {
  if (!panel || direction === 'left' || direction === 'right') return false;
  const before = panel.scrollTop;
  panel.scrollTop += panel.clientHeight * SCROLL_SHARE * (direction === 'down' ? 1 : -1);
  return Math.abs(panel.scrollTop - before) >= 1;
}

/** `scrollIntoView` would also scroll the page that embeds the game. */
function reveal(control: HTMLElement): void {
  const panel = control.parentElement?.closest('.scrolls');
  if (!panel) return;
  const { top, bottom, height } = control.getBoundingClientRect();
  const frame = panel.getBoundingClientRect();
  const margin = Math.max(0, Math.min(frame.height * CONTEXT_SHARE, (frame.height - height) / 2));
  panel.scrollTop += Math.min(0, top - margin - frame.top) || Math.max(0, bottom + margin - frame.bottom);
}

function arriveAt(target: HTMLElement, from: HTMLElement): void {
  const tabs = target.closest('[role="tablist"]');
  // Along a row of tabs each one opens; from outside it, the open one takes the focus.
  if (tabs?.contains(from)) target.click();
  const open =
    tabs && !tabs.contains(from) ? tabs.querySelector<HTMLElement>('[aria-selected="true"]') : null;
  const control = open ?? target;
  control.focus({ preventScroll: true });
  reveal(control);
}

/** Returns whether anything moved. */
export function move(screen: HTMLElement, direction: Direction): boolean {
  const from = focusedIn(screen);
  if (!from) {
    focusDefault(screen);
    return true;
  }
  const sideways = direction === 'left' || direction === 'right';
  if (sideways && from instanceof HTMLInputElement && from.type === 'range') {
    slide(from, direction);
    return true;
  }

  // A scrolling panel is gone through to its end before the focus leaves it.
  const panel = from.closest('.scrolls');
  const others = controlsIn(screen).filter((control) => control !== from && !control.contains(from));
  const inside = others.filter((control) => panel?.contains(control));
  const neighbour = nearest(from, inside, direction);
  if (!neighbour && scroll(panel, direction)) return true;
  const target = neighbour ?? nearest(from, others, direction);
  if (target) arriveAt(target, from);
  return target !== undefined;
}
