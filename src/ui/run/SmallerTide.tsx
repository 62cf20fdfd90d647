import type { JSX } from 'preact';
import { restartWithTide } from '../../app/actions';
import { useShell } from '../useShell';
import { Button } from '../widgets/Button';
import { whole } from '../words';

/** Appears once this device has failed to keep up with a Flood. */
export function SmallerTide(): JSX.Element | null {
  const { game } = useShell();
  const tide = game.recorder?.smallerTide;
  return tide ? (
    <Button onPress={() => restartWithTide(game, tide)}>Restart: tide {whole(tide)}</Button>
  ) : null;
}
