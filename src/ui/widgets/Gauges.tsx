import type { JSX } from 'preact';

/** A bar that repeats a number shown beside it. */
export function Meter({ share }: { share: number }): JSX.Element {
  return <span class="meter" style={{ '--share': Math.min(1, share) }} aria-hidden="true" />;
}

export function Pips({ filled, of }: { filled: number; of: number }): JSX.Element {
  return (
    <span class="pips" role="img" aria-label={`${filled} of ${of}`}>
      {Array.from({ length: of }, (_, index) => (
        <i key={index} data-filled={index < filled} />
      ))}
    </span>
  );
}

/** Large figures under small labels. */
export function Figures({ figures }: { figures: Readonly<Record<string, string>> }): JSX.Element {
  return (
    <dl class="figures">
      {Object.entries(figures).map(([label, figure]) => (
        <div key={label}>
          <dt class="label">{label}</dt>
          <dd>{figure}</dd>
        </div>
      ))}
    </dl>
  );
}
