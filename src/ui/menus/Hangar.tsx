import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { changeHangar, launch } from '../../app/actions';
import { KIT_WARES } from '../../content/wares';
import { highestCurse, lockedBy } from '../../progress/feats';
import { usableHangar } from '../../progress/options';
import { ownedKits } from '../../progress/perks';
import { byId, TROOP_SLOTS } from '../../sim/read';
import { SecondBerth } from '../pilots/SecondBerth';
import { Portrait } from '../widgets/Portrait';
import { useShell } from '../useShell';
import { Button } from '../widgets/Button';
import { Icon } from '../widgets/Icon';
import { Page } from '../widgets/Page';
import { nameOf } from '../words';
import { HangarDetail, type Inspected } from './HangarDetail';
import './hangar.css';

export function Hangar(): JSX.Element {
  const { game, input } = useShell();
  const { content } = game;
  const { save } = game.store;
  const hangar = usableHangar(save, content);
  // Kept here, because the save's list is always filled up to four.
  const [troops, setTroops] = useState(hangar.troops);
  const [inspected, inspect] = useState<Inspected>({ ship: hangar.ship });
  // A finger cannot hover, so its first tap on a troop only reads it.
  const [tapped, setTapped] = useState<string | null>(null);
  // Opened from a custom map's result, it launches that map again.
  const map = game.recorder?.plan.map;
  const kits = ownedKits(save);
  const topCurse = highestCurse(save, content);

  function read(subject: Inspected): void {
    inspect(subject);
    setTapped((id) => ('troop' in subject && subject.troop === id ? id : null));
  }

  function secondTapHint(id: string): string {
    if (troops.includes(id)) return 'Tap again to leave it behind.';
    const last = troops.at(TROOP_SLOTS - 1);
    return last ? `Tap again to take it in place of ${nameOf(content, last)}.` : 'Tap again to take it.';
  }

  function pressTroop(id: string): void {
    if (input.device === 'touch' && tapped !== id) return setTapped(id);
    const others = troops.filter((other) => other !== id);
    const chosen = troops.includes(id) ? others : [...others.slice(0, TROOP_SLOTS - 1), id];
    setTroops(chosen);
    changeHangar(game, { troops: chosen });
  }

  return (
    <Page
      title="Hangar"
      aside={
        <>
          {map && <p>Custom map · {map.name}</p>}
          <SecondBerth onShip={(ship) => read({ ship })} />
        </>
      }
      actions={
        <Button class="button primary" onPress={() => launch(game, { mode: 'campaign', map })}>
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
                onFocus={() => read({ ship: id })}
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
                onFocus={() => read({ troop: id })}
                onPress={() => pressTroop(id)}
              >
                <Portrait id={id} />
                {name}
                {troops.includes(id) && <span class="tile-badge">{troops.indexOf(id) + 1}</span>}
                {lockedBy(save, 'troops', id) && <Lock />}
              </Button>
            ))}
          </div>

          <div class="hangar-pair">
            <section>
              <h2 class="label">
                Start with <span>{hangar.kit ? byId(content.rewards, hangar.kit).name : 'Nothing'}</span>
              </h2>
              <div class="tiles hangar-kits">
                {KIT_WARES.map(({ id }) => (
                  <Button
                    key={id}
                    class="tile"
                    aria-label={byId(content.rewards, id).name}
                    aria-pressed={id === hangar.kit}
                    unavailable={!kits.includes(id)}
                    onFocus={() => read({ kit: id })}
                    onPress={() => changeHangar(game, { kit: id === hangar.kit ? null : id })}
                  >
                    <Icon id={id} />
                    {!kits.includes(id) && <Lock />}
                  </Button>
                ))}
              </div>
            </section>
            <section>
              <h2 class="label">Curse</h2>
              <div class="tiles hangar-curses">
                {Array.from({ length: content.curses.length + 1 }, (_, curse) => (
                  <Button
                    key={curse}
                    class="tile"
                    aria-label={`Curse ${curse}`}
                    aria-pressed={curse === hangar.curse}
                    unavailable={curse > topCurse}
                    onFocus={() => read({ curse })}
                    onPress={() => changeHangar(game, { curse })}
                  >
                    {curse}
                    {curse > topCurse && <Lock />}
                  </Button>
                ))}
              </div>
            </section>
          </div>

          <h2 class="label">
            Weapons <span>Offered as you level up</span>
          </h2>
          <div class="tiles hangar-weapons">
            {content.weapons.map(({ id, name }) => (
              <Button
                key={id}
                class="tile"
                aria-label={name}
                sound="move"
                unavailable={lockedBy(save, 'weapons', id) !== null}
                onFocus={() => read({ weapon: id })}
                onPress={() => read({ weapon: id })}
              >
                <Icon id={id} />
                {lockedBy(save, 'weapons', id) && <Lock />}
              </Button>
            ))}
          </div>
        </div>
        <HangarDetail inspected={inspected} hint={tapped && secondTapHint(tapped)} />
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
