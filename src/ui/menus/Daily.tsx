import type { JSX } from 'preact';
import { launch } from '../../app/actions';
import { recordsOf } from '../../progress/records';
import { byId, dailyOptions } from '../../sim/read';
import { Portrait } from '../widgets/Portrait';
import { useShell } from '../useShell';
import { Button } from '../widgets/Button';
import { Icon } from '../widgets/Icon';
import { Page, Reading } from '../widgets/Page';
import { dateOfSeed, nameOf, whole } from '../words';
import { useDailySeed } from './useDailySeed';

export function Daily(): JSX.Element {
  const { game } = useShell();
  const { content } = game;
  const seed = useDailySeed();
  const options = dailyOptions(content, seed);
  const ship = byId(content.ships, options.ship);
  const records = recordsOf(game.store.save, 'daily').filter(({ division }) => division === seed);

  return (
    <Page
      title="Daily"
      aside={<p>{dateOfSeed(seed)}</p>}
      actions={
        <Button class="button primary" first onPress={() => launch(game, { mode: 'daily' })}>
          Launch
        </Button>
      }
    >
      <Reading label="Today's run" class="briefing">
        <p class="lede">Everyone flies the same campaign today, with no perks. It changes at midnight UTC.</p>
        <div class="columns">
          <div class="feature panel">
            <h2 class="label">Ship</h2>
            <Portrait id={ship.id} />
            <h3>{ship.name}</h3>
            <p>{ship.summary}</p>
          </div>
          {options.twists.map((id) => (
            <div key={id} class="feature panel">
              <h2 class="label">Twist</h2>
              <Icon id="curse" />
              <h3>{byId(content.twists, id).name}</h3>
              <p>{byId(content.twists, id).summary}</p>
            </div>
          ))}
          <div class="feature panel">
            <h2 class="label">Your best today</h2>
            <Icon id="trophy" />
            {records.length === 0 && <h3>Not yet flown</h3>}
            {records.map(({ score, assisted }) => (
              <h3 key={assisted}>
                {whole(score)} {assisted && <span class="tag">Assisted</span>}
              </h3>
            ))}
            <p>Fly it as often as you like.</p>
          </div>
        </div>
        <ul class="roster" aria-label="Troops">
          {options.troops.map((id) => (
            <li key={id}>
              <Portrait id={id} /> {nameOf(content, id)}
            </li>
          ))}
        </ul>
      </Reading>
    </Page>
  );
}
