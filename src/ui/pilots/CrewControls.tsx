import type { JSX } from 'preact';
import { Reminders } from '../controls/Reminders';
import { useShell } from '../useShell';
import { PilotMark } from './PilotMark';

/** Each person's controls, side by side. */
export function CrewControls(): JSX.Element {
  const { input } = useShell();
  return (
    <div class="crew-controls">
      {[input, input.second].map((controls, seat) => (
        <div key={seat}>
          <h2 class="pilot-heading">
            <PilotMark seat={seat} /> Controls
          </h2>
          <Reminders input={controls} />
        </div>
      ))}
    </div>
  );
}
