import type { JSX } from 'preact';
import logo from '../../../assets/logo.svg';
import { launch } from '../../app/actions';
import type { Menu } from '../../app/screens';
import { usableHangar } from '../../progress/options';
import { canBuyAnything } from '../../progress/perks';
import { describeWaiting } from '../../progress/waiting';
import { SaveWarning } from '../overlays/SaveWarning';
import { useCompany } from '../pilots/useCompany';
import { useShell } from '../useShell';
import { Button } from '../widgets/Button';
import { Salvage } from '../widgets/Icon';
import { Screen } from '../widgets/Screen';
import { nameOf } from '../words';

const MODES: readonly { menu: Menu; name: string; hint: string }[] = [
  { menu: 'hangar', name: 'Hangar', hint: 'Ships, troops and a second pilot' },
  { menu: 'daily', name: 'Daily', hint: 'One run for everyone' },
  { menu: 'flood', name: 'Flood', hint: 'Hold back 100,000' },
  { menu: 'custom', name: 'Custom map', hint: 'Play your own' },
];

const LIBRARY: readonly { menu: Menu; name: string }[] = [
  { menu: 'feats', name: 'Feats' },
  { menu: 'records', name: 'Records' },
  { menu: 'codex', name: 'Codex' },
  { menu: 'settings', name: 'Settings' },
];

export function Title(): JSX.Element {
  const { game } = useShell();
  const { content } = game;
  const { save } = game.store;
  const waiting = save.suspended;
  const { ship, curse } = usableHangar(save, content);
  const company = useCompany('campaign');

  return (
    <Screen label="Title" class="title">
      <h1>
        <img src={logo} alt="Breakline" draggable={false} />
      </h1>
      <div class="title-modes scrolls">
        {waiting && (
          <Button class="title-entry lead" aria-label="Continue" first onPress={() => game.continueRun()}>
            Continue
            <small>{describeWaiting(waiting)}</small>
          </Button>
        )}
        <Button
          class={waiting ? 'title-entry' : 'title-entry lead'}
          aria-label={waiting ? 'Play a new run' : 'Play'}
          first={!waiting}
          onPress={() => launch(game, { mode: 'campaign' })}
        >
          Play
          <small>
            {waiting ? 'A new run' : nameOf(content, ship)}
            {company}
            {curse > 0 && ` · Curse ${curse}`}
          </small>
        </Button>
        {MODES.map(({ menu, name, hint }) => (
          <Button key={menu} class="title-entry" aria-label={name} onPress={() => game.open(menu)}>
            {name}
            <small>{hint}</small>
          </Button>
        ))}
        <Button class="title-entry" aria-label="Lab" onPress={() => game.openLab()}>
          Lab
          <small>Play with the physics</small>
        </Button>
      </div>
      <div class="title-library">
        <Button
          class="button small"
          aria-label="Workshop"
          data-beckons={canBuyAnything(save, content)}
          onPress={() => game.open('workshop')}
        >
          Workshop {save.progress.salvage > 0 && <Salvage amount={save.progress.salvage} />}
        </Button>
        {LIBRARY.map(({ menu, name }) => (
          <Button key={menu} class="button small" onPress={() => game.open(menu)}>
            {name}
          </Button>
        ))}
      </div>
      <SaveWarning />
    </Screen>
  );
}
