import type { JSX } from 'preact';
import { describeOffer } from '../../content/cards';
import type { Choice, Offer, Player, Run } from '../../sim/read';
import { KeyGlyph } from '../controls/KeyGlyph';
import { useGuard } from '../focus/useGuard';
import { PilotMark } from '../pilots/PilotMark';
import { useShell } from '../useShell';
import { Button, Shortcut } from '../widgets/Button';
import { Icon } from '../widgets/Icon';
import { Price } from '../widgets/Price';
import { Screen } from '../widgets/Screen';
import { BuildIcons, hasPromotion, linksFor, RankPips } from './Build';
import { Links } from './Links';

function sentencesOf(text: string): string[] {
  return text.replaceAll('. ', '.\n').split('\n');
}

/** Sets the numbers in a card's text apart, so that three cards can be compared at a glance. */
function withNumbersMarked(text: string): (string | JSX.Element)[] {
  return text
    .split(/([+−×-]?\d+(?:[.,]\d+)*%?)/)
    .map((part, index) => (index % 2 ? <b key={index}>{part}</b> : part));
}

/** The weapon held that this upgrade would let evolve. */
function evolves({ content }: Run, { build }: Player, offer: Offer): string | undefined {
  if (offer.type !== 'upgrade' || offer.rank > 1) return undefined;
  const held = content.weapons.filter(({ id }) => build.weapons.some((weapon) => weapon.id === id));
  return held.find(({ evolution }) => evolution.needs === offer.id)?.name;
}

export function Cards({
  run,
  choice,
}: {
  run: Run;
  choice: Extract<Choice, { offers: Offer[] }>;
}): JSX.Element {
  const { game, input } = useShell();
  const ready = useGuard(choice.offers);
  const player = run.world.players[choice.seat];
  const rare = choice.type === 'rare';
  const isKeystones = choice.offers.some((offer) => describeOffer(offer).price);
  const title = isKeystones ? 'Keystone' : rare ? 'Rare upgrade' : 'Level up';
  // A promotion takes several cards, so a newcomer must hear of it long before one is dealt.
  const isNewcomer = game.store.save.progress.totals.wins === 0;
  const needsTip = isNewcomer && !isKeystones && !run.mode.survival && !hasPromotion(run, player);
  const { chooser } = game;
  const isAwayFromDesk = chooser !== null && chooser !== input.deskSeat;
  // The touch screen is always the first pilot's.
  const lacksPointer = isAwayFromDesk && !(chooser === 0 && input.device === 'touch');

  return (
    <Screen
      label={chooser === null ? title : `${title} for pilot ${chooser + 1}`}
      class={`dimmed choice ${isAwayFromDesk ? 'no-digits' : ''} ${lacksPointer ? 'no-pointer' : ''}`}
    >
      <h1 data-rare={rare} data-keystone={isKeystones}>
        {chooser !== null && (
          <>
            <PilotMark seat={chooser} /> Pilot {chooser + 1}:{' '}
          </>
        )}
        {title}
      </h1>
      {needsTip && (
        <p class="lede">
          Your army will need promotions: evolve a maxed weapon, or follow a branch to its capstone.
        </p>
      )}
      <div class="cards scrolls">
        {choice.offers.map((offer, index) => {
          const card = describeOffer(offer, player.stats);
          const partner = evolves(run, player, offer);
          return (
            <Button
              key={`${index} ${offer.id} ${offer.rank}`}
              class="card"
              style={{ '--order': index }}
              data-family={card.family}
              data-rare={card.rare}
              data-keystone={isKeystones}
              first={index === 0}
              keys={`Digit${index + 1} Numpad${index + 1}`}
              sound="pick"
              guarded={!ready}
              onPress={() => game.choose(index)}
            >
              <span class="card-top">
                <span class="label">{card.label}</span>
                <Shortcut code={`Digit${index + 1}`} />
              </span>
              <Icon id={card.icon} />
              <strong>{card.name}</strong>
              <span class="card-text">
                {sentencesOf(card.text).map((sentence) => (
                  <span key={sentence}>{withNumbersMarked(sentence)} </span>
                ))}
              </span>
              {card.price && <Price {...card.price} />}
              {offer.rank === 1 && <Links links={linksFor(run, player.build, offer)} />}
              {partner && <span class="tag">Evolves {partner}</span>}
              {card.promotion && <span class="promotion">{card.promotion}</span>}
              <RankPips run={run} offer={offer} />
            </Button>
          );
        })}
      </div>
      <div class="choice-foot">
        <BuildIcons run={run} player={player} />
        {chooser === 1 && input.second.station === 'keys' && (
          <p class="muted">
            <KeyGlyph input={input.second} action="confirm" /> takes a card
          </p>
        )}
        <Button
          keys="KeyR"
          sound="reroll"
          guarded={!ready}
          unavailable={run.rerolls < 1}
          onPress={() => game.reroll()}
        >
          <Icon id="reroll" /> Reroll ({run.rerolls}) <Shortcut code="KeyR" />
        </Button>
      </div>
    </Screen>
  );
}
