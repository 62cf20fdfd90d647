import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Input } from '../../input';
import { STICK_RADIUS } from '../../input/sticks';
import type { TouchSticks } from '../../input/touch';
import { Dial, type OnPicture, Refusal, useVerbs } from './Dial';
import './controls.css';

/** Follows its thumb outside Preact, since it moves on every frame. At rest it shows where a thumb may go. */
function Stick({ input, side }: { input: Input; side: keyof TouchSticks }): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => {
    let request = requestAnimationFrame(function follow() {
      request = requestAnimationFrame(follow);
      const stick = input.touchSticks[side];
      element.current?.toggleAttribute('data-held', stick !== null);
      if (!stick || !element.current) return;
      const { style } = element.current;
      style.setProperty('--base', `${stick.base.x}px ${stick.base.y}px`);
      style.setProperty('--tilt', `${stick.thumb.x - stick.base.x}px ${stick.thumb.y - stick.base.y}px`);
    });
    return () => cancelAnimationFrame(request);
  }, [input, side]);
  return <div ref={element} class={`touch-stick touch-stick-${side}`} aria-hidden="true" />;
}

interface Props {
  input: Input;
  onPicture: OnPicture;
}

function Buttons({ input, onPicture }: Props): JSX.Element {
  const verbs = useVerbs(onPicture);
  return (
    <div class="touch-buttons">
      <button type="button" class="touch-dash" onPointerDown={() => input.press('dash')}>
        Dash
      </button>
      {verbs && (
        <>
          <button type="button" aria-label="Grip" data-grip>
            <Dial name="grip" verb={verbs.grip} />
          </button>
          <button type="button" aria-label="Rally" onPointerDown={() => input.press('rally')}>
            <Dial name="rally" verb={verbs.rally} />
          </button>
          <Refusal verbs={verbs} />
        </>
      )}
    </div>
  );
}

/** The sticks and the buttons. Show it during play; it draws nothing unless touch is in use. */
export function TouchControls({ input, onPicture }: Props): JSX.Element | null {
  if (input.device !== 'touch') return null;

  return (
    <div class="touch-controls" style={{ '--stick-radius': `${STICK_RADIUS}px` }}>
      <Stick input={input} side="thrust" />
      <Stick input={input} side="aim" />
      <Buttons input={input} onPicture={onPicture} />
      <Stick input={input} side="grip" />
      <button type="button" class="touch-pause" aria-label="Pause" onClick={() => input.press('pause')} />
    </div>
  );
}
