import type { JSX } from 'preact';
import { SECOND_KEYS } from '../../input/bindings';
import { useShell } from '../useShell';

/** What a second pilot can press, given the device that the first is using. */
export function JoinHint(): JSX.Element {
  const { input } = useShell();
  if (input.device === 'gamepad') return <>Press a button on another pad, or Space</>;
  if (input.device === 'touch') return <>Press a button on a pad</>;
  return (
    <>
      Press a button on a pad, or <kbd>{input.labelOf(SECOND_KEYS.dash[0])}</kbd> to share the keys
    </>
  );
}
