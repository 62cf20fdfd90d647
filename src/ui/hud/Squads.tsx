import type { JSX } from 'preact';
import type { Input } from '../../input';
import { SQUAD_ACTIONS } from '../../input/bindings';
import { BUILD_SLOT } from '../../sim/read';
import { KeyGlyph } from '../controls/KeyGlyph';
import { PilotMark } from '../pilots/PilotMark';
import { Portrait } from '../widgets/Portrait';
import type { Refusal } from './announcer';
import { readBarracks } from './readings';
import { useReading, type Watch } from './watch';

const readRefusal = ({ announcer }: Watch): Refusal | null => announcer.refusal;

export function Squads({ watch, input }: { watch: Watch; input: Input }): JSX.Element {
  const { supply, cards } = useReading(watch, readBarracks);
  const refusal = useReading(watch, readRefusal);
  return (
    <div class="hud-squads" data-count={cards.length} data-fades>
      {cards.map(({ slot, id, name, cost, isOpen }) => {
        const isWorks = slot === BUILD_SLOT;
        const action = isWorks ? 'build' : SQUAD_ACTIONS[slot];
        const selected = input.device !== 'touch' && slot === input.selectedSlot;
        const refused = slot === refusal?.slot;
        return (
          <button
            key={id}
            type="button"
            class="hud-card hud-panel"
            aria-label={`${isWorks ? `${name} wall` : `Drop ${name} squad`}, ${cost} supply`}
            tabIndex={-1}
            data-ready={isOpen && supply >= cost}
            data-works={isWorks}
            data-selected={selected}
            data-refused={refused}
            style={{ '--share': Math.min(1, supply / cost) }}
            // Only a whole tap spends supply. A thumb that lands here and drags is flying or aiming.
            data-drag-through
            onClick={() => input.press(action, input.device === 'touch' ? 0 : input.deskSeat)}
            // A card that took the focus would take the space bar too.
            onMouseDown={(event) => event.preventDefault()}
          >
            <KeyGlyph input={input} action={selected && input.device === 'gamepad' ? 'drop' : action} />
            {input.second.station &&
              [input, input.second].map(
                ({ selectedSlot }, seat) => selectedSlot === slot && <PilotMark key={seat} seat={seat} />,
              )}
            <span class="hud-cost">{cost}</span>
            <Portrait id={id} />
            <span class="hud-card-name">{refused ? refusal.reason : name}</span>
          </button>
        );
      })}
    </div>
  );
}
