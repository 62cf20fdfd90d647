import type { JSX } from 'preact';
import { PERKS } from '../../content/perks';
import { buyPerk, perkPrice, perkRank, refundPerks } from '../../progress/perks';
import { useShell } from '../useShell';
import { Button } from '../widgets/Button';
import { Pips } from '../widgets/Gauges';
import { Icon, Salvage } from '../widgets/Icon';
import { Page } from '../widgets/Page';

export function Workshop(): JSX.Element {
  const { store } = useShell().game;
  const { save } = store;
  const { salvage } = save.progress;

  return (
    <Page
      title="Workshop"
      aside={<Salvage amount={salvage} />}
      actions={
        <Button
          unavailable={PERKS.every((perk) => perkRank(save, perk) === 0)}
          onPress={() => store.update((latest) => refundPerks(latest, PERKS))}
        >
          Refund all
        </Button>
      }
    >
      <div class="scrolls briefing">
        <p class="lede">
          Every run earns salvage. Perks are permanent, and a refund returns all that you paid.
        </p>
        <div class="entries">
          {PERKS.map((perk) => {
            const price = perkPrice(save, perk);
            return (
              <Button
                key={perk.id}
                class="entry perk"
                sound="unlock"
                unavailable={price === null || price > salvage}
                onPress={() => store.update((latest) => buyPerk(latest, perk))}
              >
                <Icon id={perk.icon} />
                <span class="entry-text">
                  <strong>{perk.name}</strong>
                  <span class="muted">{perk.summary}</span>
                </span>
                <span class="entry-end">
                  {price === null ? <span class="label">Full</span> : <Salvage amount={price} />}
                  <Pips filled={perkRank(save, perk)} of={perk.prices.length} />
                </span>
              </Button>
            );
          })}
        </div>
      </div>
    </Page>
  );
}
