import type { FunctionComponent, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { changeSettings } from '../../app/actions';
import { viewOptions } from '../../app/preferences';
import type { Settings as Values } from '../../formats/save';
import { replayTutorial } from '../../progress/tutorial';
import { RebindPanel } from '../controls/RebindPanel';
import { useShell } from '../useShell';
import { Button } from '../widgets/Button';
import { Page } from '../widgets/Page';
import { Tabs } from '../widgets/Tabs';
import { percent } from '../words';
import { Row, Slider, Switch } from './Rows';
import { SaveTab } from './SaveTab';
import './settings.css';

const SLOWEST_SPEED = 0.5;
const TEXT_SIZES = [1, 1.25, 1.5];

interface TabProps {
  settings: Values;
  change: (change: Partial<Values>) => void;
}

function PlayTab({ settings, change }: TabProps): JSX.Element {
  const { store, notices } = useShell().game;
  const replay = (): void => {
    store.update(replayTutorial);
    notices.post('The tutorial will start when you next fly.', 'news');
  };
  return (
    <>
      <Switch
        name="Auto-aim"
        hint="Aims at the nearest enemy."
        on={settings.autoAim}
        onChange={(autoAim) => change({ autoAim })}
      />
      <Switch
        name="Auto-fire"
        hint="Fires without the button held."
        on={settings.autoFire}
        onChange={(autoFire) => change({ autoFire })}
      />
      <Switch
        name="Toggle grip"
        hint="One press grips, and the next throws."
        on={settings.gripToggle}
        onChange={(gripToggle) => change({ gripToggle })}
      />
      <Slider
        name="Game speed"
        hint="Below 100%, records are marked as assisted."
        lowest={SLOWEST_SPEED}
        value={settings.gameSpeed}
        onChange={(gameSpeed) => change({ gameSpeed })}
      />
      <Slider
        name="Damage taken"
        hint="By your ship and Core. Below 100% is an assist too."
        value={settings.damageAssist}
        onChange={(damageAssist) => change({ damageAssist })}
      />
      <Row name="Tutorial" hint="Short prompts as you fly.">
        <Button class="button small" onPress={replay}>
          Replay tutorial
        </Button>
      </Row>
    </>
  );
}

function FullScreen(): JSX.Element | null {
  const { notices } = useShell().game;
  const [on, setOn] = useState(Boolean(document.fullscreenElement));
  useEffect(() => {
    const follow = (): void => setOn(Boolean(document.fullscreenElement));
    document.addEventListener('fullscreenchange', follow);
    return () => document.removeEventListener('fullscreenchange', follow);
  }, []);
  const turn = (wanted: boolean): void => {
    const request = wanted ? document.documentElement.requestFullscreen() : document.exitFullscreen();
    request.catch(() => notices.post('The browser refused full screen. It may need a click or a key press.'));
  };
  return document.fullscreenEnabled ? <Switch name="Full screen" on={on} onChange={turn} /> : null;
}

function DisplayTab({ settings, change }: TabProps): JSX.Element {
  const view = viewOptions(settings);
  return (
    <>
      <FullScreen />
      <Row name="Text size">
        {TEXT_SIZES.map((textSize) => (
          <Button
            key={textSize}
            class="tile"
            aria-label={`Text size ${percent(textSize)}`}
            aria-pressed={textSize === settings.textSize}
            onPress={() => change({ textSize })}
          >
            {percent(textSize)}
          </Button>
        ))}
      </Row>
      <Switch
        name="High contrast"
        on={settings.highContrast}
        onChange={(highContrast) => change({ highContrast })}
      />
      <Slider
        name="Effects"
        hint="Sparks and debris. Lower it if the game is slow."
        value={view.effects}
        onChange={(effects) => change({ effects })}
      />
      <Slider name="Screen shake" value={view.shake} onChange={(shake) => change({ shake })} />
      <Slider name="Flashes" value={view.flash} onChange={(flash) => change({ flash })} />
    </>
  );
}

function SoundTab({ settings: { volumes, muted }, change }: TabProps): JSX.Element {
  return (
    <>
      <Switch name="Mute" on={muted} onChange={(on) => change({ muted: on })} />
      <Slider
        name="Master volume"
        value={volumes.master}
        onChange={(master) => change({ volumes: { ...volumes, master } })}
      />
      <Slider
        name="Music"
        value={volumes.music}
        onChange={(music) => change({ volumes: { ...volumes, music } })}
      />
      <Slider
        name="Sound effects"
        value={volumes.effects}
        onChange={(effects) => change({ volumes: { ...volumes, effects } })}
      />
    </>
  );
}

function ControlsTab({ settings, change }: TabProps): JSX.Element {
  const { input } = useShell();
  return (
    <>
      <Switch name="Gamepad rumble" on={settings.rumble} onChange={(rumble) => change({ rumble })} />
      <RebindPanel input={input} onChange={change} />
    </>
  );
}

const TABS: readonly { name: string; Tab: FunctionComponent<TabProps> }[] = [
  { name: 'Play', Tab: PlayTab },
  { name: 'Display', Tab: DisplayTab },
  { name: 'Sound', Tab: SoundTab },
  { name: 'Controls', Tab: ControlsTab },
  { name: 'Save', Tab: SaveTab },
];

export function Settings(): JSX.Element {
  const { game } = useShell();
  const [selected, select] = useState(0);
  const { name, Tab } = TABS[selected];
  return (
    <Page
      title="Settings"
      aside={<Tabs names={TABS.map((tab) => tab.name)} selected={selected} onSelect={select} />}
    >
      <div key={name} class="scrolls settings" role="tabpanel" aria-label={name}>
        <Tab settings={game.store.save.settings} change={(change) => changeSettings(game, change)} />
      </div>
    </Page>
  );
}
