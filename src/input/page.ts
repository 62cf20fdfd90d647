// Keeps the game's keys, wheel and touches from scrolling or zooming the page that embeds it.

const CONTROLS = 'button, a[href], input, select, textarea, summary, label, [role="button"], [role="slider"]';
const TEXT_FIELDS =
  'textarea, [contenteditable], input:not([type=range], [type=checkbox], [type=radio], [type=button], [type=file])';
const USES_ARROWS = 'select, input[type=range], input[type=radio]';
const USES_SPACE = 'button, select, summary, input:not([type=range])';

const SCROLL_KEYS: Record<string, [x: number, y: number] | undefined> = {
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  PageUp: [0, -1],
  PageDown: [0, 1],
  Home: [0, -1],
  End: [0, 1],
  ' ': [0, 1],
};

function isWithin(target: EventTarget | null, selector: string): boolean {
  return target instanceof Element && target.closest(selector) !== null;
}

export function controlAt(target: EventTarget | null): HTMLElement | null {
  return target instanceof Element ? target.closest(CONTROLS) : null;
}

export function isControl(target: EventTarget | null): boolean {
  return controlAt(target) !== null;
}

export function isTextField(target: EventTarget | null): boolean {
  return isWithin(target, TEXT_FIELDS);
}

export function isShortcut(event: KeyboardEvent): boolean {
  return event.ctrlKey || event.metaKey || event.altKey;
}

/** Hides an event from the browser and from the menus. */
export function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** Once any finger has dragged, Chromium will not have a touch cancelled, and logs an error if it is asked. */
export function cancelTouch(event: TouchEvent): void {
  if (event.cancelable) event.preventDefault();
}

function hasRoom(overflow: string, position: number, range: number, direction: number): boolean {
  if (direction === 0 || (overflow !== 'auto' && overflow !== 'scroll')) return false;
  return direction < 0 ? position >= 1 : position <= range - 1;
}

/** The panel of the game's own that would take this scroll. If there is none, it passes to the host page. */
export function panelToScroll(target: EventTarget | null, x: number, y: number): Element | null {
  for (let panel = target instanceof Element ? target : null; panel; panel = panel.parentElement) {
    const { overflowX, overflowY } = getComputedStyle(panel);
    if (hasRoom(overflowX, panel.scrollLeft, panel.scrollWidth - panel.clientWidth, x)) return panel;
    if (hasRoom(overflowY, panel.scrollTop, panel.scrollHeight - panel.clientHeight, y)) return panel;
  }
  return null;
}

function guardKey(event: KeyboardEvent): void {
  const { key, target } = event;
  const direction = SCROLL_KEYS[key];
  if (!direction || isShortcut(event) || isTextField(target)) return;
  if (isWithin(target, key === ' ' ? USES_SPACE : USES_ARROWS)) return;
  if (!panelToScroll(target, ...direction)) event.preventDefault();
}

export function guardPage(isPlaying: () => boolean): void {
  const { style } = document.documentElement;
  style.touchAction = 'none';
  style.overscrollBehavior = 'none';

  const cancellable = { passive: false };
  addEventListener('keydown', guardKey);
  addEventListener(
    'wheel',
    (event) => {
      // Ctrl and the wheel zooms, which someone reading a menu may want.
      const allowed = event.ctrlKey ? !isPlaying() : panelToScroll(event.target, event.deltaX, event.deltaY);
      if (!allowed) event.preventDefault();
    },
    cancellable,
  );
  // Safari pinches whatever touch-action says.
  addEventListener('gesturestart', (event) => event.preventDefault(), cancellable);
  addEventListener('contextmenu', (event) => {
    if (!isTextField(event.target)) event.preventDefault();
  });
  // A cancelled press does not move the focus, so a frame has to ask for the keyboard.
  addEventListener('pointerdown', () => window.focus(), { capture: true });
}
