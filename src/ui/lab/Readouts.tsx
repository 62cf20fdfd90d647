// The cards that lie over the field: the selected body, and what a tick costs.
import type { JSX } from 'preact';
import { appraise, conductOf } from '../../lab/appraisal';
import { kindOf, livingIndex, NONE, speedOf, type Troop, type World } from '../../sim/read';
import { whole } from '../words';
import { GlyphButton } from './Controls';
import { useLab } from './useLab';
import { useLive } from './useLive';

const TERMS = [
  ['distance', 'Near'],
  ['pairing', 'Class'],
  ['wounds', 'Hurt'],
  ['formation', 'Front'],
  ['total', 'Score'],
] as const;

function Scores({ world, troop }: { world: World; troop: Troop }): JSX.Element | null {
  const candidates = appraise(world, troop);
  if (candidates.length === 0) return null;
  return (
    <table aria-label="Score breakdown">
      <thead>
        <tr>
          <th scope="col">Sees</th>
          {TERMS.map(([term, name]) => (
            <th key={term} scope="col">
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {candidates.map(({ index, score, isTarget }, place) => (
          <tr key={place} data-target={isTarget}>
            <th scope="row">
              {kindOf(world, index).name}
              {isTarget && <small> target</small>}
            </th>
            {TERMS.map(([term]) => (
              <td key={term}>{score[term].toFixed(term === 'pairing' ? 0 : 1)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Inspector(): JSX.Element | null {
  const lab = useLab();
  useLive();
  const { world, playback } = lab;
  const { bodies } = world;
  const index = livingIndex(world, playback.selected);
  if (index === NONE) return null;
  const troop = world.troops.get(playback.selected);
  return (
    <section class="lab-card lab-inspector panel" aria-label="Selected body">
      <div class="lab-heading">
        <h2>
          {kindOf(world, index).name} {troop && <small data-team={troop.team}>{troop.kind.troopClass}</small>}
        </h2>
        <GlyphButton
          glyph="close"
          name="Deselect"
          onPress={() => lab.change(() => (playback.selected = NONE))}
        />
      </div>
      <p class="muted">
        Health <b>{whole(Math.ceil(bodies.health[index]))}</b> · Mass{' '}
        <b>{bodies.mass[index].toLocaleString('en')}</b> · Speed <b>{speedOf(world, index).toFixed(1)}</b>
      </p>
      {troop && <Scores world={world} troop={troop} />}
      {troop && <p class="muted">{conductOf(world, troop)}</p>}
    </section>
  );
}

export function TickCost(): JSX.Element {
  const lab = useLab();
  useLive();
  const costs = [...lab.probe.costs];
  const total = costs.reduce((sum, [, cost]) => sum + cost, 0);
  return (
    <section class="lab-card lab-cost panel" aria-label="Tick cost">
      <h2>
        Tick <b>{total.toFixed(2)} ms</b>
      </h2>
      <dl>
        {costs.map(([phase, cost]) => (
          <div key={phase} style={{ '--share': total && cost / total }}>
            <dt>{phase}</dt>
            <dd>{cost.toFixed(2)}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
