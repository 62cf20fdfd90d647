import type { JSX } from 'preact';
import { weaponFigures } from '../../content/cards';
import { type Feat, FEATS, shipOf } from '../../content/feats';
import { KIT_WARES } from '../../content/wares';
import { featProgress, highestCurse, lockedBy } from '../../progress/feats';
import { perkPrice } from '../../progress/perks';
import { CURSE_BONUS } from '../../progress/salvage';
import { byId } from '../../sim/read';
import { Portrait } from '../widgets/Portrait';
import { WeaponFigures } from '../run/WeaponFigures';
import { useShell } from '../useShell';
import { Meter } from '../widgets/Gauges';
import { Icon } from '../widgets/Icon';
import { Reading } from '../widgets/Page';
import { percent, whole } from '../words';

export type Inspected =
  { ship: string } | { troop: string } | { weapon: string } | { kit: string } | { curse: number };

/** Each of a kind's numbers, against the highest in its table. */
function Comparison<Kind>({
  kind,
  among,
  rows,
}: {
  kind: Kind;
  among: readonly Kind[];
  rows: Record<string, (kind: Kind) => number>;
}): JSX.Element {
  return (
    <dl class="bars">
      {Object.entries(rows).map(([label, read]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>
            <Meter share={read(kind) / Math.max(...among.map(read))} />
            <b>{read(kind)}</b>
          </dd>
        </div>
      ))}
    </dl>
  );
}

function Locked({ text }: { text: string }): JSX.Element {
  return (
    <p class="locked">
      <Icon id="lock" />
      {text}
    </p>
  );
}

function LockedByFeat({ feat }: { feat: Feat | null }): JSX.Element | null {
  const { save } = useShell().game.store;
  return (
    feat && <Locked text={`${feat.summary} (${whole(featProgress(save, feat))} of ${whole(feat.goal)})`} />
  );
}

function ShipDetail({ id }: { id: string }): JSX.Element {
  const { content, store } = useShell().game;
  const ship = byId(content.ships, id);
  const weapon = byId(content.weapons, ship.weapon);
  return (
    <>
      <Portrait id={id} />
      <h2>{ship.name}</h2>
      <LockedByFeat feat={lockedBy(store.save, 'ships', id)} />
      <p>{ship.summary}</p>
      <p class="signature">
        <b>
          {ship.signature.verb}: {ship.signature.name}
        </b>
        {ship.signature.summary}
      </p>
      <Comparison
        kind={ship}
        among={content.ships}
        rows={{ Hull: (each) => each.health, Speed: (each) => each.speed, Mass: (each) => each.mass }}
      />
      <p class="with-icon">
        <Icon id={ship.weapon} /> {weapon.name}
      </p>
      <ul class="challenges" aria-label="Challenges">
        {FEATS.filter((feat) => shipOf(feat) === id).map((feat) => (
          <li key={feat.id} data-done={store.save.progress.feats.includes(feat.id)}>
            <Icon id="trophy" />
            {feat.summary}
            {store.save.progress.feats.includes(feat.id) && <b>Done</b>}
          </li>
        ))}
      </ul>
    </>
  );
}

function TroopDetail({ id, hint }: { id: string; hint: string | null }): JSX.Element {
  const { content, store } = useShell().game;
  const troop = byId(content.troops, id);
  return (
    <>
      <Portrait id={id} />
      <h2>{troop.name}</h2>
      <LockedByFeat feat={lockedBy(store.save, 'troops', id)} />
      {hint && <p class="tap-hint">{hint}</p>}
      <p>{troop.summary}</p>
      <Comparison
        kind={troop}
        among={content.troops}
        rows={{
          Health: (each) => each.health,
          Damage: (each) => each.damage,
          Squad: (each) => each.squadSize,
          Supply: (each) => each.cost,
        }}
      />
    </>
  );
}

function WeaponDetail({ id }: { id: string }): JSX.Element {
  const { content, store } = useShell().game;
  const { name, summary, evolution } = byId(content.weapons, id);
  return (
    <>
      <Icon id={id} />
      <h2>{name}</h2>
      <LockedByFeat feat={lockedBy(store.save, 'weapons', id)} />
      <p>{summary}</p>
      <WeaponFigures figures={weaponFigures(id, 1)} />
      <p class="muted">Evolves with {byId(content.upgrades, evolution.needs).name}.</p>
    </>
  );
}

function KitDetail({ id }: { id: string }): JSX.Element {
  const { content, store } = useShell().game;
  const { name, summary } = byId(content.rewards, id);
  const price = perkPrice(store.save, byId(KIT_WARES, id));
  return (
    <>
      <Icon id={id} />
      <h2>{name}</h2>
      {price !== null && <Locked text={`${price} salvage in the Workshop.`} />}
      <p>{summary}</p>
    </>
  );
}

function CurseDetail({ curse }: { curse: number }): JSX.Element {
  const { content, store } = useShell().game;
  return (
    <>
      <Icon id="curse" />
      <h2>{curse > 0 ? `Curse ${curse}` : 'No curse'}</h2>
      {curse > highestCurse(store.save, content) && (
        <Locked text={curse > 1 ? `Win at curse ${curse - 1}.` : 'Win a campaign.'} />
      )}
      <p>
        {curse > 0
          ? `More swarm, and enemies hit harder. Pays ${percent(curse * CURSE_BONUS)} more salvage.`
          : 'Each win opens a harder curse, which pays more salvage.'}
      </p>
      <ul class="curse-list">
        {content.curses
          .slice(0, curse)
          .reverse()
          .map(({ id, name, summary }) => (
            <li key={id}>
              <b>{name}</b> {summary}
            </li>
          ))}
      </ul>
    </>
  );
}

export function HangarDetail({
  inspected,
  hint,
}: {
  inspected: Inspected;
  hint: string | null;
}): JSX.Element {
  return (
    <Reading label="Details" class="detail panel">
      {'ship' in inspected && <ShipDetail id={inspected.ship} />}
      {'troop' in inspected && <TroopDetail id={inspected.troop} hint={hint} />}
      {'weapon' in inspected && <WeaponDetail id={inspected.weapon} />}
      {'kit' in inspected && <KitDetail id={inspected.kit} />}
      {'curse' in inspected && <CurseDetail curse={inspected.curse} />}
    </Reading>
  );
}
