// Everything shown over a run. Each panel follows its own reading of the run, and redraws only when that changes.
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { SaveStore } from '../../app/storage';
import type { Input } from '../../input';
import type { Point, Run } from '../../sim/read';
import type { OnPicture } from '../controls/Dial';
import { PilotPanel } from '../pilots/PilotPanel';
import { Dials } from './Dials';
import { giveWay } from './fade';
import { Banner, Headline } from './Headline';
import { Lesson } from './Lesson';
import { Minimap } from './Minimap';
import { Squads } from './Squads';
import { LevelBar, Score, Vitals, Weapons } from './Status';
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
  const root = useRef<HTMLDivElement>(null);
  const watch = useMemo(() => new Watch(run, store), [run, store]);
  useLayoutEffect(() => onPicture((picture) => watch.see(picture, performance.now())), [watch, onPicture]);
  useLayoutEffect(
    () => watch.lastReading.subscribe(() => root.current && giveWay(root.current, run, toScreen)),
    [watch, run, toScreen],
  );

  return (
    <div
      ref={root}
      class="hud safe-area"
      role="region"
      aria-label="Status"
      data-shooting={input.isShooting}
      data-pilots={seats.length}
    >
      {seats.map((_, seat) => (
        <ThrowKills key={seat} watch={watch} seat={seat} toScreen={toScreen} />
      ))}
      <LevelBar watch={watch} />
      <div class="hud-left">
        <Vitals watch={watch} />
        {seats.length === 1 ? (
          <Weapons watch={watch} />
        ) : (
          seats.map((controls, seat) => (
            <PilotPanel key={seat} watch={watch} seat={seat} controls={controls} onPicture={onPicture} />
          ))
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
      {seats.length === 1 && input.device !== 'touch' && <Dials input={input} onPicture={onPicture} />}
      <Minimap watch={watch} />
    </div>
  );
}
