import type { JSX } from 'preact';
import { describeOffer, weaponFigures } from '../../content/cards';
import { type Link, linksOf } from '../../content/links';
import { type Build, byId, isEvolved, type Offer, type Player, type Run } from '../../sim/read';
import { PilotMark } from '../pilots/PilotMark';
import { Pips } from '../widgets/Gauges';
import { Icon } from '../widgets/Icon';
import { Price } from '../widgets/Price';
import { Links } from './Links';
import { WeaponFigures } from './WeaponFigures';

/** The rank that a card brings something to, out of how many it has. Null if it has just the one. */
export function RankPips({ run: { content }, offer }: { run: Run; offer: Offer }): JSX.Element | null {
  if (offer.type === 'weapon')
    return <Pips filled={offer.rank} of={byId(content.weapons, offer.id).levels.length} />;
  const ranks = content.upgrades.find(({ id }) => id === offer.id)?.ranks ?? 1;
  return ranks > 1 ? <Pips filled={offer.rank} of={ranks} /> : null;
}

/** The build as the cards that were last taken for each part of it. */
function cardsOf({ content }: Run, { build }: Player): Offer[] {
  const weapons = build.weapons.map(({ id, level }): Offer => {
    const evolved = isEvolved(byId(content.weapons, id), level);
    return { type: evolved ? 'evolution' : 'weapon', id, rank: level };
  });
  const upgrades = Object.entries(build.upgrades).map(([id, rank]): Offer => ({ type: 'upgrade', id, rank }));
  return [...weapons, ...upgrades];
}

export function hasPromotion(run: Run, player: Player): boolean {
  return cardsOf(run, player).some((offer) => describeOffer(offer).promotion);
}

interface BuildProps {
  run: Run;
  player: Player;
}

export function BuildIcons({ run, player }: BuildProps): JSX.Element {
  return (
    <ul class="build-icons" aria-label="Your build">
      {run.world.players.length > 1 && (
        <li>
          <PilotMark seat={player.seat} />
        </li>
      )}
      {cardsOf(run, player).map((offer) => {
        const { icon, name, price } = describeOffer(offer);
        return (
          <li key={offer.id} title={name}>
            <Icon id={icon} />
            <span class="visually-hidden">{name}</span>
            {offer.type !== 'evolution' && !price && offer.rank > 1 && <b>{offer.rank}</b>}
          </li>
        );
      })}
    </ul>
  );
}

/** A card tells what its level changed, which is no use afterwards. */
function textOf({ content }: Run, offer: Offer): string {
  if (offer.type === 'upgrade')
    return byId([...content.upgrades, ...content.keystones], offer.id).describe(offer.rank);
  const { summary, evolution } = byId(content.weapons, offer.id);
  if (offer.type === 'evolution') return evolution.summary;
  return `${summary} Evolves with ${byId(content.upgrades, evolution.needs).name}.`;
}

/** An upgrade's links, as they stand for a build, which has what the card needs. Other sorts of card have none. */
export function linksFor({ content }: Run, { upgrades }: Build, offer: Offer): Link[] {
  const upgrade = content.upgrades.find(({ id }) => id === offer.id);
  return upgrade ? linksOf(upgrade, upgrades).filter(({ label }) => label !== 'Needs') : [];
}

export function BuildList({ run, player }: BuildProps): JSX.Element {
  return (
    <ul class="entries build-list">
      {cardsOf(run, player).map((offer) => {
        const { icon, name, price, promotion } = describeOffer(offer);
        return (
          <li key={offer.id} class="entry">
            <Icon id={icon} />
            <span class="entry-text">
              <strong>
                {name} <RankPips run={run} offer={offer} />
              </strong>
              {offer.type !== 'upgrade' && (
                <WeaponFigures figures={weaponFigures(offer.id, offer.rank, player.stats)} />
              )}
              <span class="muted">{textOf(run, offer)}</span>
              {promotion && <span class="promotion">{promotion}</span>}
              {price && <Price {...price} />}
              <Links links={linksFor(run, player.build, offer).filter(({ label }) => label === 'Leads to')} />
            </span>
          </li>
        );
      })}
    </ul>
  );
}
