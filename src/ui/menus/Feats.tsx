import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Feat, FEATS, shipOf } from '../../content/feats';
import { featProgress } from '../../progress/feats';
import type { Content } from '../../sim/read';
import { Portrait } from '../widgets/Portrait';
import { useShell } from '../useShell';
import { Meter } from '../widgets/Gauges';
import { Icon, Salvage } from '../widgets/Icon';
import { Page, Reading } from '../widgets/Page';
import { Tabs } from '../widgets/Tabs';
import { nameOf, whole } from '../words';

const TABS = ['Feats', 'Ship challenges'];
const UNLOCK_NOUNS = { ships: 'Ship', troops: 'Troop', weapons: 'Weapon' };

export function FeatEmblem({ feat }: { feat: Feat }): JSX.Element {
  const [{ unlocks }, ship] = [feat, shipOf(feat)];
  if (ship) return <Portrait id={ship} />;
  if (!unlocks) return <Icon id="trophy" />;
  return unlocks.table === 'weapons' ? <Icon id={unlocks.id} /> : <Portrait id={unlocks.id} />;
}

export function FeatReward({ feat: { unlocks, salvage } }: { feat: Feat }): JSX.Element {
  const { content } = useShell().game;
  if (!unlocks) return <Salvage amount={salvage} />;
  return (
    <span class="feat-reward">
      {UNLOCK_NOUNS[unlocks.table]}: {nameOf(content, unlocks.id)}
    </span>
  );
}

function taskOf(content: Content, feat: Feat): string {
  const ship = shipOf(feat);
  return ship ? `${nameOf(content, ship)}: ${feat.summary}` : feat.summary;
}

export function Feats(): JSX.Element {
  const { content, store } = useShell().game;
  const { save } = store;
  const [selected, select] = useState(0);
  const feats = FEATS.filter((feat) => (shipOf(feat) === null) === (selected === 0));
  const isDone = (feat: Feat): boolean => save.progress.feats.includes(feat.id);
  return (
    <Page
      title="Feats"
      aside={
        <p>
          {FEATS.filter(isDone).length} of {FEATS.length}
        </p>
      }
    >
      <Tabs names={TABS} selected={selected} onSelect={select} />
      <Reading key={selected} label={TABS[selected]}>
        <ul class="entries">
          {feats.map((feat) => (
            <li key={feat.id} class="entry feat" data-done={isDone(feat)}>
              <FeatEmblem feat={feat} />
              <span class="entry-text">
                <strong>{feat.name}</strong>
                <span class="muted">{taskOf(content, feat)}</span>
              </span>
              <span class="entry-end">
                <FeatReward feat={feat} />
                <span class="feat-count">
                  {isDone(feat) ? 'Done' : `${whole(featProgress(save, feat))} / ${whole(feat.goal)}`}
                </span>
              </span>
              <Meter share={featProgress(save, feat) / feat.goal} />
            </li>
          ))}
        </ul>
      </Reading>
    </Page>
  );
}
