import type { JSX } from 'preact';
import { type Feat, FEATS } from '../../content/feats';
import { featProgress } from '../../progress/feats';
import { Portrait } from '../widgets/Portrait';
import { useShell } from '../useShell';
import { Meter } from '../widgets/Gauges';
import { Icon, Salvage } from '../widgets/Icon';
import { Page, Reading } from '../widgets/Page';
import { nameOf, whole } from '../words';

const UNLOCK_NOUNS = { ships: 'Ship', troops: 'Troop', weapons: 'Weapon' };

export function FeatEmblem({ feat: { unlocks } }: { feat: Feat }): JSX.Element {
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

export function Feats(): JSX.Element {
  const { save } = useShell().game.store;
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
      <Reading label="Feats">
        <ul class="entries">
          {FEATS.map((feat) => (
            <li key={feat.id} class="entry feat" data-done={isDone(feat)}>
              <FeatEmblem feat={feat} />
              <span class="entry-text">
                <strong>{feat.name}</strong>
                <span class="muted">{feat.summary}</span>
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
