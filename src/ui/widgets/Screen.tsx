import { type ComponentChildren, createContext, type JSX } from 'preact';
import { useContext, useLayoutEffect, useRef } from 'preact/hooks';
import { isControl } from '../../input/page';
import { CONTROLS, focusDefault, focusedIn } from '../focus/navigation';
import './widgets.css';

/** A covered screen stays mounted, so that it comes back as it was left. */
export const Covered = createContext(false);

interface Props {
  label: string;
  class: string;
  children: ComponentChildren;
}

/** Focusing a control would take the keyboard back from the page that embeds the game. */
function hasLeft(): boolean {
  return !document.hasFocus() && navigator.userActivation?.hasBeenActive;
}

/** The pointer carries the focus with it, so that only one thing is ever lit. */
function followPointer(event: PointerEvent): void {
  if (event.pointerType !== 'mouse' || event.buttons !== 0 || !(event.target instanceof Element)) return;
  if (hasLeft()) return;
  const control = event.target.closest<HTMLElement>(CONTROLS);
  if (control && isControl(control)) control.focus({ preventScroll: true });
}

/** Fills the view and holds the focus. A control with `data-default` gets it first. */
export function Screen({ label, class: name, children }: Props): JSX.Element {
  const covered = useContext(Covered);
  const root = useRef<HTMLDivElement>(null);
  const lastFocused = useRef<HTMLElement | null>(null);

  // After every drawing, because the focused control may just have gone.
  useLayoutEffect(() => {
    if (covered || !root.current || focusedIn(root.current) || hasLeft()) return;
    if (lastFocused.current?.isConnected) lastFocused.current.focus({ preventScroll: true });
    else focusDefault(root.current);
  });

  return (
    <div
      ref={root}
      class={`screen ${name}`}
      role="dialog"
      aria-label={label}
      hidden={covered}
      onFocusIn={(event) => (lastFocused.current = event.target as HTMLElement)}
      onPointerMove={followPointer}
      onMouseDown={(event) => isControl(event.target) || event.preventDefault()}
    >
      {children}
    </div>
  );
}
