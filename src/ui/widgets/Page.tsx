import type { ComponentChildren, JSX } from 'preact';
import { KeyGlyph } from '../controls/KeyGlyph';
import { useShell } from '../useShell';
import { Button } from './Button';
import { Screen } from './Screen';

interface Props {
  title: string;
  /** At the far end of the heading. */
  aside?: ComponentChildren;
  /** Beside the Back button. */
  actions?: ComponentChildren;
  children: ComponentChildren;
}

/** A full menu: a heading, a body, and a row of buttons that begins with Back. */
export function Page({ title, aside, actions, children }: Props): JSX.Element {
  const { game, input } = useShell();
  return (
    <Screen label={title} class="dimmed">
      <div class="page">
        <div class="page-head">
          <h1>{title}</h1>
          {aside}
        </div>
        {children}
        <div class="page-foot">
          <Button aria-label="Back" sound="back" onPress={() => game.back()}>
            <KeyGlyph input={input} action="back" /> Back
          </Button>
          {actions}
        </div>
      </div>
    </Screen>
  );
}

/** Text that may overflow. It takes the focus, so that the keyboard and gamepad can scroll it. */
export function Reading({
  label,
  class: name = '',
  children,
}: {
  label: string;
  class?: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <div class={`scrolls reading ${name}`} role="group" aria-label={label} tabIndex={0}>
      {children}
    </div>
  );
}
