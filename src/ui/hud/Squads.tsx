import type { JSX } from 'preact';
import type { Input } from '../../input';
import { SQUAD_ACTIONS } from '../../input/bindings';
import { KeyGlyph } from '../controls/KeyGlyph';
import { Portrait } from '../widgets/Portrait';
import type { Refusal } from './announcer';
import { Bar } from './Bar';
import { readBarracks } from './readings';
import { useReading, type Watch } from './watch';

const readRefusal = ({ announcer }: Watch): Refusal | null => announcer.refusal;

export function Squads({ watch, input }: { watch: Watch; input: Input }): JSX.Element {
  const { supply, share, squads } = useReading(watch, readBarracks);
  const refusal = useReading(watch, readRefusal);
  return (
    <div class="hud-squads" data-fades>
      <div class="hud-cards">
        {squads.map(({ id, name, cost }, slot) => {
          const selected = input.device !== 'touch' && slot === input.selectedSlot;
          const refused = slot === refusal?.slot;
          return (
            <button
              key={id}
              type="button"
              class="hud-card hud-panel"
              aria-label={`Drop ${name} squad, ${cost} supply`}
              tabIndex={-1}
              data-ready={supply >= cost}
              data-selected={selected}
              data-refused={refused}
              style={{ '--share': Math.min(1, supply / cost) }}
              // Only a whole tap spends supply. A thumb that lands here and drags is flying or aiming.
              data-drag-through
              onClick={() => input.press(SQUAD_ACTIONS[slot])}
              // A card that took the focus would take the space bar too.
              onMouseDown={(event) => event.preventDefault()}
            >
              <KeyGlyph
                input={input}
                action={selected && input.device === 'gamepad' ? 'drop' : SQUAD_ACTIONS[slot]}
              />
              <span class="hud-cost">{cost}</span>
              <Portrait id={id} />
              <span class="hud-card-name">{refused ? refusal.reason : name}</span>
            </button>
          );
        })}
      </div>
      <div class="hud-supply hud-panel">
        <span class="label">Supply</span>
        <Bar kind="supply" label="Supply" share={share} />
        <b>{supply}</b>
      </div>
    </div>
  );
}
