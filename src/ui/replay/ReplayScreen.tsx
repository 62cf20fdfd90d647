// A moment of the run played again, with nothing over it but its controls.
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { climaxOf } from '../../app/replay/direction';
import type { Filming } from '../../app/replay/filming';
import { PACES, Replay } from '../../app/replay/replay';
import type { Moment } from '../../history/moment';
import type { MenuAction } from '../../input';
import { TICK_SECONDS, ticksIn } from '../../sim/read';
import { useShell } from '../useShell';
import { Button, Shortcut } from '../widgets/Button';
import { Meter } from '../widgets/Gauges';
import { Glyph } from '../widgets/Glyph';
import { Screen } from '../widgets/Screen';
import { Tabs } from '../widgets/Tabs';
import { percent } from '../words';
import { drawMarks, drawWordmark, type Lens } from './marks';
import { useClip } from './useClip';
import './replay.css';

/** How far one press of a key or a pad moves along the replay. */
const SEEK_TICKS = ticksIn(0.1);
const PACE_NAMES = ['1×', '½×', '¼×'];
const MOMENT_NAMES: Readonly<Record<Moment['type'], string>> = { loss: 'Last moments', throw: 'Best throw' };

/** It counts back from the end, so that the last tick is always one of its steps. */
function Scrubber({ replay }: { replay: Replay }): JSX.Element {
  const { moment } = replay;
  const tick = replay.tick.value;
  const steps = Math.ceil((moment.to - moment.from) / SEEK_TICKS);
  const value = Math.round((tick - moment.to) / SEEK_TICKS);
  const shareOf = (at: number): number => (at - moment.from) / (moment.to - moment.from);
  return (
    <input
      type="range"
      class="scrubber"
      aria-label="Time"
      aria-valuetext={`${((tick - moment.from) * TICK_SECONDS).toFixed(1)} seconds`}
      min={-steps}
      max={0}
      value={value}
      style={{ '--share': shareOf(tick), '--mark': shareOf(climaxOf(moment)) }}
      // A pad's confirm button clicks with no pointer.
      onClick={({ detail }) => detail === 0 && replay.togglePause()}
      onInput={({ currentTarget }) => {
        replay.paused.value = true;
        replay.seek(moment.to + currentTarget.valueAsNumber * SEEK_TICKS);
      }}
    />
  );
}

function Transport({ replay }: { replay: Replay }): JSX.Element {
  const { paused, pace } = replay;
  const paceIndex = PACES.indexOf(pace.value);
  useLayoutEffect(() => {
    const onPad = ({ detail }: CustomEvent<MenuAction>): unknown =>
      detail === 'pause' && replay.togglePause();
    addEventListener('menuaction', onPad);
    return () => removeEventListener('menuaction', onPad);
  }, [replay]);
  return (
    <div class="replay-transport panel">
      <Button aria-label="From the start" keys="Home" sound="move" onPress={() => replay.restart()}>
        <Glyph name="reset" />
      </Button>
      <Button
        aria-label={paused.value ? 'Play' : 'Pause'}
        first
        keys="Space"
        sound="move"
        onPress={() => replay.togglePause()}
      >
        <Glyph name={paused.value ? 'play' : 'pause'} />
      </Button>
      <Button
        aria-label={`Speed ${pace.value}×`}
        keys="Comma"
        sound="move"
        onPress={() => (pace.value = PACES[(paceIndex + 1) % PACES.length])}
      >
        {PACE_NAMES[paceIndex]}
      </Button>
      <Scrubber replay={replay} />
    </div>
  );
}

function Progress({ filming }: { filming: Filming }): JSX.Element {
  const share = filming.progress.value;
  return (
    <div
      class="replay-progress panel"
      role="progressbar"
      aria-label="Saving the clip"
      aria-valuenow={Math.round(share * 100)}
    >
      <b>Saving the clip: {percent(share)}</b>
      <Meter share={share} />
    </div>
  );
}

/** Until the replay has a picture of its own, this also hides the one before. */
function Winding({ replay }: { replay: Replay }): JSX.Element | null {
  if (!replay.isHurrying) return null;
  return (
    <p class="replay-winding" data-first={replay.picture.value === null}>
      <span class="panel label">Winding</span>
    </p>
  );
}

function Theatre({ moments }: { moments: Moment[] }): JSX.Element {
  const shell = useShell();
  const [selected, select] = useState(0);
  const moment = moments[selected];
  const replay = useMemo(() => new Replay(moment, () => performance.now()), [moment]);

  const lens: Lens = (place) => {
    const { x, y } = shell.toScreen(place);
    return { x: x / innerWidth, y: y / innerHeight };
  };
  const { filming, save, cancel } = useClip(replay, (context, picture) => {
    drawMarks(context, moment, picture, lens);
    drawWordmark(context);
  });

  useLayoutEffect(() => {
    shell.replay = filming ?? replay;
    shell.overlay = (context) =>
      replay.picture.value && drawMarks(context, moment, replay.picture.value, lens);
    return () => void (shell.replay = shell.overlay = null);
  }, [shell, replay, filming]);

  return (
    <Screen label="Replay" class="replay">
      <Winding replay={replay} />
      {filming ? <Progress filming={filming} /> : <Transport replay={replay} />}
      <div class="replay-head">
        <Button sound="back" onPress={() => shell.game.back()}>
          Back <Shortcut code="Escape" />
        </Button>
        {!filming && (
          <div class="panel">
            <Tabs
              names={moments.map(({ type }) => MOMENT_NAMES[type])}
              selected={selected}
              onSelect={select}
            />
          </div>
        )}
        <Button class="button primary" first={filming !== null} keys="KeyC" onPress={filming ? cancel : save}>
          {filming ? 'Cancel' : 'Save clip'} <Shortcut code="KeyC" />
        </Button>
      </div>
    </Screen>
  );
}

export function ReplayScreen(): JSX.Element | null {
  const { recorder } = useShell().game;
  return recorder && <Theatre moments={recorder.history.moments} />;
}
