import type { JSX } from 'preact';
import { byId, type Choice, chosen, type Named, type Run } from '../../sim/read';
import { useGuard } from '../focus/useGuard';
import { useShell } from '../useShell';
import { Button, Shortcut } from '../widgets/Button';
import { Icon } from '../widgets/Icon';
import { MapPreview } from '../widgets/MapPreview';
import { Portrait } from '../widgets/Portrait';
import { Screen } from '../widgets/Screen';

function Term({ kind, icon, term }: { kind: string; icon: string; term: Named }): JSX.Element {
  return (
    <span class="route-term" data-kind={kind}>
      <Icon id={icon} />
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
        {choice.routes.map(({ twist, reward, ...route }, index) => {
          const map = byId(next.maps, route.map);
          const objective = chosen(next.objectives, route.objective);
          const boss = chosen(next.bosses, route.boss);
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
              <span class="route-ground">
                <MapPreview map={map} objective={objective.id} />
                <span class="route-boss">
                  <Portrait id={boss.id} />
                  <span class="label">Boss</span>
                  <b>{boss.name}</b>
                </span>
              </span>
              <span class="route-lie">{map.summary}</span>
              <Term kind="Objective" icon={objective.id} term={objective} />
              {twist && <Term kind="Twist" icon="curse" term={byId(content.twists, twist)} />}
              {reward && <Term kind="Reward" icon="trophy" term={byId(content.rewards, reward)} />}
            </Button>
          );
        })}
      </div>
    </Screen>
  );
}
