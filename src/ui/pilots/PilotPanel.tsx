import type { JSX } from 'preact';
import { useCallback } from 'preact/hooks';
import type { Controls } from '../../input';
import type { OnPicture } from '../controls/Dial';
import { KeyGlyph } from '../controls/KeyGlyph';
import { Bar } from '../hud/Bar';
import { Dials } from '../hud/Dials';
import { readPilot } from '../hud/readings';
import { Weapons } from '../hud/Status';
import { useReading, type Watch } from '../hud/watch';
import { PilotMark } from './PilotMark';

interface Props {
  watch: Watch;
  seat: number;
  /** Null for a wingmate. */
  controls: Controls | null;
  onPicture: OnPicture;
}

/** All that is one pilot's own, when there are two. */
export function PilotPanel({ watch, seat, controls, onPicture }: Props): JSX.Element {
  const { hull, dash, grip, mended } = useReading(
    watch,
    useCallback((subject: Watch) => readPilot(subject, seat), [seat]),
  );
  const hasDials = controls !== null && controls.device !== 'touch';
  const isDown = mended !== null;
  return (
    <section class="hud-pilot" aria-label={`Pilot ${seat + 1}`} data-seat={seat} data-down={isDown}>
      <Weapons watch={watch} seat={seat} />
      <div class="hud-pilot-vitals hud-panel" data-fades>
        <PilotMark seat={seat} />
        <div class="hud-vital" data-alarm={hull.low}>
          <span class="label">{isDown ? 'Down' : 'Hull'}</span>
          {isDown ? (
            <Bar kind="core" label="Mended" share={mended} />
          ) : (
            <Bar kind="hull" label="Hull" share={hull.share}>
              <i class="hud-bar-shield" style={{ '--share': hull.shield }} />
            </Bar>
          )}
          <b>{hull.points}</b>
        </div>
        <div class="hud-vital hud-dash" data-ready={dash === 1}>
          <span class="label">Dash</span>
          <Bar kind="charge" label="Dash" share={dash} />
          <span>
            {controls ? <KeyGlyph input={controls} action="dash" /> : <span class="label">Bot</span>}
          </span>
        </div>
        {!hasDials && (
          <div class="hud-vital" data-ready={grip === 1}>
            <span class="label">Grip</span>
            <Bar kind="charge" label="Grip" share={grip} />
          </div>
        )}
      </div>
      {hasDials && <Dials input={controls} seat={seat} onPicture={onPicture} />}
    </section>
  );
}
