import type { JSX } from 'preact';
import type { Controls } from '../../input';
import { Dial, type OnPicture, Refusal, useVerbs } from '../controls/Dial';
import { KeyGlyph } from '../controls/KeyGlyph';

interface Props {
  input: Controls;
  seat?: number;
  onPicture: OnPicture;
}

/** The grip and the rally, over their keys. On a touch screen the buttons wear these dials instead. */
export function Dials({ input, seat, onPicture }: Props): JSX.Element | null {
  const verbs = useVerbs(onPicture, seat);
  if (!verbs) return null;
  return (
    <div class="hud-dials" data-fades>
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
