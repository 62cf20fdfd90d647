import type { ComponentChildren, JSX } from 'preact';

interface BarProps {
  kind: 'hull' | 'core' | 'level' | 'supply' | 'boss' | 'tide' | 'progress';
  label: string;
  share: number;
  children?: ComponentChildren;
}

/** Its layers slide by transform, which needs no layout. The trail lags behind to show what was just lost. */
export function Bar({ kind, label, share, children }: BarProps): JSX.Element {
  return (
    <div
      class={`hud-bar hud-bar-${kind}`}
      role="meter"
      aria-label={label}
      aria-valuenow={Math.round(share * 100)}
      style={{ '--share': share }}
    >
      <i class="hud-bar-trail" />
      <i class="hud-bar-fill" />
      {children}
    </div>
  );
}
