import type { JSX } from 'preact';
import { useShell } from '../useShell';
import { Button } from '../widgets/Button';
import { JoinHint } from './JoinHint';
import { PilotMark } from './PilotMark';
import { useLobby } from './useLobby';

/** In the pause menu, while the run waits for a second pilot who has no device. */
export function Vacancy(): JSX.Element {
  const { game } = useShell();
  useLobby({ isMidRun: true });
  return (
    <>
      <p class="vacancy" role="status">
        <PilotMark seat={1} />
        <span>
          <b>Waiting for pilot 2.</b> <JoinHint />
        </span>
      </p>
      <Button onPress={() => game.callWingmate('expert')}>Call a wingmate</Button>
    </>
  );
}
