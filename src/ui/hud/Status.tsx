import type { JSX } from 'preact';
import { useCallback } from 'preact/hooks';
import { Icon } from '../widgets/Icon';
import { percent, whole } from '../words';
import { Bar } from './Bar';
import { readLevelShare, readScore, readVitals, readWeapons } from './readings';
import { useReading, type Watch } from './watch';

export function LevelBar({ watch }: { watch: Watch }): JSX.Element {
  return <Bar kind="level" label="Next level" share={useReading(watch, readLevelShare)} />;
}

/** Two pilots have their hulls in panels of their own. */
export function Vitals({ watch }: { watch: Watch }): JSX.Element {
  const { hull, core } = useReading(watch, readVitals);
  return (
    <div class="hud-vitals hud-panel" data-fades>
      {watch.run.world.players.length === 1 && (
        <div class="hud-vital" data-alarm={hull.low}>
          <span class="label">Hull</span>
          <Bar kind="hull" label="Hull" share={hull.share}>
            <i class="hud-bar-shield" style={{ '--share': hull.shield }} />
          </Bar>
          <b>{hull.points}</b>
        </div>
      )}
      <div class="hud-vital" data-alarm={core.low || core.underAttack}>
        <span class="label">Core</span>
        <Bar kind="core" label="Core" share={core.share} />
        <b>{percent(core.share)}</b>
      </div>
    </div>
  );
}

export function Weapons({ watch, seat = 0 }: { watch: Watch; seat?: number }): JSX.Element {
  const read = useCallback((subject: Watch) => readWeapons(subject, seat), [seat]);
  return (
    <ul class="hud-weapons" aria-label="Weapons" data-fades>
      {useReading(watch, read).map(({ icon, name, level, levels }) => (
        <li
          key={`${icon} ${level}`}
          class="hud-panel"
          data-evolved={level > levels}
          aria-label={`${name} ${level}`}
        >
          <Icon id={icon} />
          <span class="hud-pips">
            {Array.from({ length: levels }, (_, pip) => (
              <i key={pip} data-lit={pip < level} />
            ))}
          </span>
        </li>
      ))}
    </ul>
  );
}

export function Score({ watch }: { watch: Watch }): JSX.Element {
  const { score, level, multiplier } = useReading(watch, readScore);
  return (
    <div class="hud-score hud-panel" data-fades>
      <b>{whole(score)}</b>
      <p>
        {multiplier > 1 && (
          <span key={multiplier} class="hud-multiplier">
            Slam ×{multiplier}
          </span>
        )}
        <span class="hud-level">Level {level}</span>
      </p>
    </div>
  );
}
