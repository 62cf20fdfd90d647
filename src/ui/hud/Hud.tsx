// Everything shown over a run. Each panel follows its own reading of the run, and redraws only when that changes.
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { SaveStore } from '../../app/storage';
import type { Input } from '../../input';
import type { Point, Run } from '../../sim/read';
import type { OnPicture } from '../controls/Dial';
import { Dials } from './Dials';
import { giveWay } from './fade';
import { Banner, Headline } from './Headline';
import { Lesson } from './Lesson';
import { Minimap } from './Minimap';
import { Squads } from './Squads';
import { LevelBar, Score, Vitals } from './Status';
import { ThrowKills } from './ThrowKills';
import { Watch } from './watch';
import './hud.css';

export interface HudProps {
  run: Run;
  input: Input;
  /** Keeps the tutorial's progress. Null leaves the tutorial out, as when a bot flies or there are two ships. */
  store: SaveStore | null;
  onPicture: OnPicture;
  toScreen: (world: Point) => Point;
}

/** Keep it mounted for the whole run, under any menu. Its buttons act through `input.press`. */
export function Hud({ run, input, store, onPicture, toScreen }: HudProps): JSX.Element {
  const seats = [input, input.second.station && input.second].slice(0, run.world.players.length);
  const isPair = seats.length > 1;
  const root = useRef<HTMLDivElement>(null);
  const watch = useMemo(() => new Watch(run, store), [run, store]);
  useLayoutEffect(() => onPicture((picture) => watch.see(picture, performance.now())), [watch, onPicture]);
  useLayoutEffect(
    () => watch.lastReading.subscribe(() => root.current && giveWay(root.current, run, toScreen)),
    [watch, run, toScreen],
  );

  return (
    <div ref={root} class="hud safe-area" role="region" aria-label="Status" data-shooting={input.isShooting}>
      {seats.map((_, seat) => (
        <ThrowKills key={seat} watch={watch} seat={seat} toScreen={toScreen} />
      ))}
      <LevelBar watch={watch} />
      <div class="hud-left">
        <Vitals watch={watch} />
        {seats.map(
          (controls, seat) =>
            controls &&
            controls.device !== 'touch' && (
              <Dials key={seat} input={controls} seat={seat} isPair={isPair} onPicture={onPicture} />
            ),
        )}
      </div>
      <div class="hud-top">
        <Headline watch={watch} />
        <Banner watch={watch} />
      </div>
      <div class="hud-right">
        <Score watch={watch} />
        <button
          type="button"
          class="hud-pause hud-panel"
          aria-label="Pause"
          tabIndex={-1}
          onClick={() => input.press('pause')}
        />
      </div>
      <div class="hud-bottom">
        {store && <Lesson watch={watch} input={input} store={store} />}
        <Squads watch={watch} input={input} />
      </div>
      {/* In a Flood the camera stands so far back that a map would show nothing more. */}
      {!run.mode.survival && <Minimap watch={watch} />}
    </div>
  );
}
