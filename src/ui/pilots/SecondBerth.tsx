import type { JSX } from 'preact';
import { changeHangar } from '../../app/actions';
import { wingmateNamed } from '../../app/partner';
import { WINGMATES } from '../../bots';
import type { MenuAction } from '../../input';
import { unlockedIds } from '../../progress/feats';
import { usableSecondShip } from '../../progress/options';
import { useShell } from '../useShell';
import { Button } from '../widgets/Button';
import { Portrait } from '../widgets/Portrait';
import { nameOf } from '../words';
import { JoinHint } from './JoinHint';
import { PilotMark } from './PilotMark';
import { useLobby } from './useLobby';

const STEPS: Partial<Record<MenuAction, number>> = { left: -1, up: -1, right: 1, down: 1, confirm: 1 };
const STATIONS = { pad: 'Gamepad', desk: 'Keyboard and mouse', keys: 'Arrow keys' };

function stepThrough<Item>(items: readonly Item[], from: Item, step: number): Item {
  return items[(items.indexOf(from) + step + items.length) % items.length];
}

/** The Hangar's place for a second pilot or a wingmate. Whoever joins works only this, and leaves the focus alone. */
export function SecondBerth({ onShip }: { onShip: (ship: string) => void }): JSX.Element {
  const { game, input, cue } = useShell();
  const { content, store } = game;
  const { second } = input;
  const ship = usableSecondShip(store.save, content);
  const wingmate = wingmateNamed(store.save.hangar.wingmate);

  function changeShip(step: number): void {
    const secondShip = stepThrough(
      unlockedIds(store.save, content, 'ships'),
      usableSecondShip(store.save, content),
      step,
    );
    changeHangar(game, { secondShip });
    onShip(secondShip);
  }

  useLobby({
    isMidRun: false,
    onMenu(action) {
      const step = STEPS[action];
      if (step) changeShip(step);
      else if (action === 'back') second.leave();
      cue(step ? 'move' : 'back');
    },
  });

  return (
    <div class="second-berth" role="group" aria-label="Second pilot">
      <PilotMark seat={1} />
      <p class="muted" aria-live="polite">
        {second.station ? STATIONS[second.station] : wingmate ? 'Counts as assisted' : <JoinHint />}
      </p>
      {(second.hasJoined || wingmate) && (
        <Button
          class="button small"
          aria-label={`Second ship: ${nameOf(content, ship)}`}
          onPress={() => changeShip(1)}
        >
          ‹ <Portrait id={ship} /> {nameOf(content, ship)} ›
        </Button>
      )}
      {second.hasJoined ? (
        <Button class="button small" sound="back" onPress={() => second.leave()}>
          Leave
        </Button>
      ) : (
        <Button
          class="button small"
          onPress={() => changeHangar(game, { wingmate: stepThrough([null, ...WINGMATES], wingmate, 1) })}
        >
          Wingmate: {wingmate ?? 'none'}
        </Button>
      )}
    </div>
  );
}
