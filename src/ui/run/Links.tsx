import type { JSX } from 'preact';
import type { Link } from '../../content/links';

/** What a card needs, rules out and leads to. Spans, because a card is a button. */
export function Links({ links }: { links: readonly Link[] }): JSX.Element | null {
  if (links.length === 0) return null;
  return (
    <span class="links">
      {links.map(({ label, text }) => (
        <span key={label} data-link={label}>
          <i>{label}</i> {text}
          <span class="visually-hidden">. </span>
        </span>
      ))}
    </span>
  );
}
