import type { JSX } from 'preact';
import './price.css';

/** What a keystone costs, set apart from what it gives. */
export function Price({ text, isWaived = false }: { text: string; isWaived?: boolean }): JSX.Element {
  return (
    <span class="price" data-waived={isWaived}>
      <b>{isWaived ? 'Price waived' : 'Price'}</b> <span>{text}</span>
    </span>
  );
}
