import type { JSX } from 'preact';
import './pilots.css';

/** A pilot's number, in the shape and colour that their ship wears. */
export function PilotMark({ seat }: { seat: number }): JSX.Element {
  return (
    <span class="pilot-mark" data-seat={seat} role="img" aria-label={`Pilot ${seat + 1}`}>
      {seat + 1}
    </span>
  );
}
