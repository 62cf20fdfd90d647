import type { JSX } from 'preact';
import type { Earnings } from '../../progress/settle';
import { FeatEmblem, FeatReward } from '../menus/Feats';
import { Icon } from '../widgets/Icon';

/** A first win earns more than fits on the screen, so what opens something new comes before what only pays. */
export function Unlocks({ feats, curseOpened }: Pick<Earnings, 'feats' | 'curseOpened'>): JSX.Element {
  return (
    <>
      {curseOpened !== null && (
        <p class="unlock">
          <Icon id="curse" />
          <span class="entry-text">
            <span class="label">Unlocked</span>
            <span class="feat-reward">Curse {curseOpened}</span>
          </span>
        </p>
      )}
      {[...feats]
        .sort((first, second) => Number(!first.unlocks) - Number(!second.unlocks))
        .map((feat) => (
          <p key={feat.id} class="unlock" data-minor={!feat.unlocks}>
            <FeatEmblem feat={feat} />
            <span class="entry-text">
              <span class="label">{feat.unlocks ? 'Unlocked' : feat.name}</span>
              <FeatReward feat={feat} />
            </span>
          </p>
        ))}
    </>
  );
}
