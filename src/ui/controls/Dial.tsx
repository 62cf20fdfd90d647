import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Picture } from '../../view/renderer';
import { type Verb, VerbReader, type Verbs } from './verbs';
import './dial.css';

/** Calls back with every displayed frame's picture, and returns the way to stop. */
export type OnPicture = (listener: (picture: Picture) => void) => () => void;

/** Redraws the component whenever a dial of that seat would look different. */
export function useVerbs(onPicture: OnPicture, seat = 0): Verbs | null {
  const [verbs, setVerbs] = useState<Verbs | null>(null);
  useLayoutEffect(() => {
    const reader = new VerbReader(seat);
    return onPicture(({ world, events }) => {
      const next = reader.read(world, events);
      setVerbs((last) => (JSON.stringify(last) === JSON.stringify(next) ? last : next));
    });
  }, [onPicture, seat]);
  return verbs;
}

/** The face of a verb: on the HUD, or on its touch button. */
export function Dial({ name, verb }: { name: keyof Verbs; verb: Verb }): JSX.Element {
  const { word, state, share, fill, count, refusal } = verb;
  return (
    <span
      class="dial"
      data-verb={name}
      data-state={state}
      data-refused={refusal !== ''}
      style={{ '--share': share, '--fill': fill }}
    >
      <svg viewBox="-10 -10 20 20" aria-hidden="true">
        <circle class="dial-fill" r="8" />
        <circle class="dial-track" r="9.3" />
        <circle class="dial-ring" r="9.3" pathLength="1" />
      </svg>
      <span>{word}</span>
      {count > 0 && <b>{count}</b>}
    </span>
  );
}

/** Says why a press did nothing. It floats above its parent. */
export function Refusal({ verbs: { grip, rally } }: { verbs: Verbs }): JSX.Element {
  return (
    <p class="dial-refusal" aria-live="polite">
      {rally.refusal || grip.refusal}
    </p>
  );
}
