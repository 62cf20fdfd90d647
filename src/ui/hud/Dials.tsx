import type { JSX } from 'preact';
import type { Controls } from '../../input';
import { Dial, type OnPicture, Refusal, useVerbs } from '../controls/Dial';
import { KeyGlyph } from '../controls/KeyGlyph';
import { PilotMark } from '../pilots/PilotMark';

interface Props {
  input: Controls;
  seat: number;
  /** One of two pilots is named, and is shown the dash's key, since they have no tutorial. */
  isPair: boolean;
  onPicture: OnPicture;
}

/** The grip and the rally, over their keys. On a touch screen the buttons wear these dials instead. */
export function Dials({ input, seat, isPair, onPicture }: Props): JSX.Element | null {
  const verbs = useVerbs(onPicture, seat);
  if (!verbs) return null;
  return (
    <div class="hud-dials" data-seat={seat} data-fades>
      {isPair && (
        <p class="hud-dash hud-panel">
          <PilotMark seat={seat} /> <span class="label">Dash</span> <KeyGlyph input={input} action="dash" />
        </p>
      )}
      {(['grip', 'rally'] as const).map((name) => (
        <div key={name}>
          <Dial name={name} verb={verbs[name]} />
          <KeyGlyph input={input} action={name} />
        </div>
      ))}
      <Refusal verbs={verbs} />
    </div>
  );
}
