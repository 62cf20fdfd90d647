import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { PERKS } from '../../content/perks';
import { KEYSTONE_WARES, KIT_WARES, type Ware } from '../../content/wares';
import { buyPerk, canBuy, perkPrice, perkRank, refundPerks } from '../../progress/perks';
import { byId, type Content } from '../../sim/read';
import { useShell } from '../useShell';
import { Button } from '../widgets/Button';
import { Pips } from '../widgets/Gauges';
import { Icon, Salvage } from '../widgets/Icon';
import { Page } from '../widgets/Page';
import { Price } from '../widgets/Price';
import { Tabs } from '../widgets/Tabs';

interface Item extends Ware {
  name: string;
  icon: string;
  summary: string;
  /** What a keystone costs in play. */
  drawback?: string;
}

function shelvesOf({
  keystones,
  rewards,
}: Content): { name: string; lede: string; items: readonly Item[] }[] {
  return [
    {
      name: 'Perks',
      lede: 'Every run earns salvage. Perks are permanent, and a refund returns all that you paid.',
      items: PERKS,
    },
    {
      name: 'Keystones',
      lede: `A boss leaves you a choice of keystones. Each of these joins the ${keystones.length - KEYSTONE_WARES.length} that it draws from.`,
      items: KEYSTONE_WARES.map((ware) => {
        const { name, describe, price } = byId(keystones, ware.id);
        return { ...ware, name, icon: ware.id, summary: describe(1), drawback: price.text };
      }),
    },
    {
      name: 'Starts',
      lede: 'A campaign can begin with one of these. Choose it in the Hangar.',
      items: KIT_WARES.map((ware) => {
        const { name, summary } = byId(rewards, ware.id);
        return { ...ware, name, icon: ware.id, summary };
      }),
    },
  ];
}

export function Workshop(): JSX.Element {
  const { store, content } = useShell().game;
  const { save } = store;
  const { salvage } = save.progress;
  const shelves = shelvesOf(content);
  const everything = shelves.flatMap(({ items }) => items);
  // It opens where there is something to buy.
  const [selected, select] = useState(
    Math.max(
      0,
      shelves.findIndex(({ items }) => items.some((item) => canBuy(save, item))),
    ),
  );
  const shelf = shelves[selected];

  return (
    <Page
      title="Workshop"
      aside={<Salvage amount={salvage} />}
      actions={
        <Button
          unavailable={everything.every((item) => perkRank(save, item) === 0)}
          onPress={() => store.update((latest) => refundPerks(latest, everything))}
        >
          Refund all
        </Button>
      }
    >
      <Tabs names={shelves.map(({ name }) => name)} selected={selected} onSelect={select} />
      <div key={shelf.name} class="scrolls briefing">
        <p class="lede">{shelf.lede}</p>
        <div class="entries">
          {shelf.items.map((item) => {
            const price = perkPrice(save, item);
            const hasRanks = item.prices.length > 1;
            return (
              <Button
                key={item.id}
                class="entry perk"
                sound="unlock"
                unavailable={!canBuy(save, item)}
                onPress={() => store.update((latest) => buyPerk(latest, item))}
              >
                <Icon id={item.icon} />
                <span class="entry-text">
                  <strong>{item.name}</strong>
                  <span class="muted">{item.summary}</span>
                  {item.drawback && <Price text={item.drawback} />}
                </span>
                <span class="entry-end">
                  {price === null ? (
                    <span class="label">{hasRanks ? 'Full' : 'Yours'}</span>
                  ) : (
                    <Salvage amount={price} />
                  )}
                  {hasRanks && <Pips filled={perkRank(save, item)} of={item.prices.length} />}
                </span>
              </Button>
            );
          })}
        </div>
      </div>
    </Page>
  );
}
