import type { JSX } from 'preact';
import { PilotMark } from '../pilots/PilotMark';
import { percent, whole } from '../words';
import { Bar } from './Bar';
import { type Hull, readLevelShare, readScore, readVitals } from './readings';
import { useReading, type Watch } from './watch';

export function LevelBar({ watch }: { watch: Watch }): JSX.Element {
  return <Bar kind="level" label="Next level" share={useReading(watch, readLevelShare)} />;
}

/** `seat` is null for a pilot who flies alone. A wreck's bar fills as it is mended. */
function HullRow({ hull, seat }: { hull: Hull; seat: number | null }): JSX.Element {
  const { low, share, shield, points, mended } = hull;
  return (
    <div class="hud-vital" data-alarm={low}>
      <span class="label">
        {seat !== null && <PilotMark seat={seat} />}
        {mended === null ? 'Hull' : 'Down'}
      </span>
      {mended === null ? (
        <Bar kind="hull" label="Hull" share={share}>
          <i class="hud-bar-shield" style={{ '--share': shield }} />
        </Bar>
      ) : (
        <Bar kind="core" label="Mended" share={mended} />
      )}
      <b>{points}</b>
    </div>
  );
}

export function Vitals({ watch }: { watch: Watch }): JSX.Element {
  const { hulls, core, supply } = useReading(watch, readVitals);
  return (
    <div class="hud-vitals hud-panel" data-fades>
      {hulls.map((hull, seat) => (
        <HullRow key={seat} hull={hull} seat={hulls.length > 1 ? seat : null} />
      ))}
      <div class="hud-vital" data-alarm={core.low || core.underAttack}>
        <span class="label">Core</span>
        <Bar kind="core" label="Core" share={core.share} />
        <b>{percent(core.share)}</b>
      </div>
      <div class="hud-vital hud-supply">
        <span class="label">Supply</span>
        <Bar kind="supply" label="Supply" share={supply.share} />
        <b>{supply.points}</b>
      </div>
    </div>
  );
}

export function Score({ watch }: { watch: Watch }): JSX.Element {
  const { score, multiplier } = useReading(watch, readScore);
  return (
    <div class="hud-score hud-panel" data-fades>
      <b>{whole(score)}</b>
      {multiplier > 1 && (
        <p key={multiplier} class="hud-multiplier">
          Slam ×{multiplier}
        </p>
      )}
    </div>
  );
}
