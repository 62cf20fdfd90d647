import type { JSX } from 'preact';
import { byId, type Choice, type Named, type Run } from '../../sim/read';
import { useGuard } from '../focus/useGuard';
import { useShell } from '../useShell';
import { Button, Shortcut } from '../widgets/Button';
import { Icon } from '../widgets/Icon';
import { MapPreview } from '../widgets/MapPreview';
import { Screen } from '../widgets/Screen';

function Term({ kind, term }: { kind: 'Twist' | 'Reward'; term: Named }): JSX.Element {
  return (
    <span class="route-term" data-kind={kind}>
      <Icon id={kind === 'Twist' ? 'curse' : 'trophy'} />
      <span class="entry-text">
        <b>
          {kind}: {term.name}
        </b>
        <span>{term.summary}</span>
      </span>
    </span>
  );
}

export function Routes({
  run,
  choice,
}: {
  run: Run;
  choice: Extract<Choice, { type: 'route' }>;
}): JSX.Element {
  const { game } = useShell();
  const { content, sector } = run;
  const ready = useGuard(choice);
  const next = content.sectors[sector.index + 1];

  return (
    <Screen label="Choose your route" class="dimmed choice">
      <h1>Sector {sector.index + 1} cleared</h1>
      <p class="lede">Choose your way into {next.name}. Hull and Core are repaired.</p>
      <div class="cards scrolls">
        {choice.routes.map(({ map: id, twist, reward }, index) => {
          const map = byId(next.maps, id);
          return (
            <Button
              key={index}
              class="card route"
              style={{ '--order': index }}
              first={index === 0}
              keys={`Digit${index + 1} Numpad${index + 1}`}
              sound="pick"
              guarded={!ready}
              onPress={() => game.choose(index)}
            >
              <span class="card-top">
                <strong>{map.name}</strong>
                <Shortcut code={`Digit${index + 1}`} />
              </span>
              <MapPreview map={map} />
              {twist && <Term kind="Twist" term={byId(content.twists, twist)} />}
              {reward && <Term kind="Reward" term={byId(content.rewards, reward)} />}
            </Button>
          );
        })}
      </div>
    </Screen>
  );
}
