import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { changeHangar, launch } from '../../app/actions';
import { highestCurse, lockedBy } from '../../progress/feats';
import { usableHangar } from '../../progress/options';
import { TROOP_SLOTS } from '../../sim/read';
import { Portrait } from '../widgets/Portrait';
import { useShell } from '../useShell';
import { Button } from '../widgets/Button';
import { Icon } from '../widgets/Icon';
import { Page } from '../widgets/Page';
import { HangarDetail, type Inspected } from './HangarDetail';

export function Hangar(): JSX.Element {
  const { game } = useShell();
  const { content } = game;
  const { save } = game.store;
  const hangar = usableHangar(save, content);
  // Kept here, because the save's list is always filled up to four.
  const [troops, setTroops] = useState(hangar.troops);
  const [inspected, inspect] = useState<Inspected>({ ship: hangar.ship });
  const topCurse = highestCurse(save, content);

  function toggleTroop(id: string): void {
    const others = troops.filter((other) => other !== id);
    const chosen = troops.includes(id) ? others : [...others.slice(0, TROOP_SLOTS - 1), id];
    setTroops(chosen);
    changeHangar(game, { troops: chosen });
  }

  return (
    <Page
      title="Hangar"
      actions={
        <Button class="button primary" onPress={() => launch(game, { mode: 'campaign' })}>
          Launch
        </Button>
      }
    >
      <div class="split">
        <div class="scrolls hangar">
          <h2 class="label">Ship</h2>
          <div class="tiles hangar-ships">
            {content.ships.map(({ id, name }) => (
              <Button
                key={id}
                class="tile"
                aria-pressed={id === hangar.ship}
                first={id === hangar.ship}
                unavailable={lockedBy(save, 'ships', id) !== null}
                onFocus={() => inspect({ ship: id })}
                onPress={() => changeHangar(game, { ship: id })}
              >
                <Portrait id={id} />
                {name}
                {lockedBy(save, 'ships', id) && <Lock />}
              </Button>
            ))}
          </div>

          <h2 class="label">
            Troops{' '}
            <span>
              {troops.length < TROOP_SLOTS ? 'Empty berths are filled at launch' : `Take ${TROOP_SLOTS}`}
            </span>
          </h2>
          <div class="tiles hangar-troops">
            {content.troops.map(({ id, name }) => (
              <Button
                key={id}
                class="tile"
                aria-pressed={troops.includes(id)}
                unavailable={lockedBy(save, 'troops', id) !== null}
                onFocus={() => inspect({ troop: id })}
                onPress={() => toggleTroop(id)}
              >
                <Portrait id={id} />
                {name}
                {troops.includes(id) && <span class="tile-badge">{troops.indexOf(id) + 1}</span>}
                {lockedBy(save, 'troops', id) && <Lock />}
              </Button>
            ))}
          </div>

          <h2 class="label">Curse</h2>
          <div class="tiles hangar-curses">
            {Array.from({ length: content.curses.length + 1 }, (_, curse) => (
              <Button
                key={curse}
                class="tile"
                aria-label={`Curse ${curse}`}
                aria-pressed={curse === hangar.curse}
                unavailable={curse > topCurse}
                onFocus={() => inspect({ curse })}
                onPress={() => changeHangar(game, { curse })}
              >
                {curse}
                {curse > topCurse && <Lock />}
              </Button>
            ))}
          </div>
        </div>
        <HangarDetail inspected={inspected} />
      </div>
    </Page>
  );
}

function Lock(): JSX.Element {
  return (
    <span class="tile-lock" role="img" aria-label="locked">
      <Icon id="lock" />
    </span>
  );
}
