// What the player hears and feels of each frame.
import type { GameAudio, PieceName } from '../audio';
import type { Input } from '../input';
import type { GameEvent, Point } from '../sim/read';
import type { Game } from './game';
import { slowdownFor } from './loop/slowMotion';
import { isLowHullAlarmOn } from './lowHullAlarm';

/** For the title and for scenarios, which have no waves. */
const STEADY_INTENSITY = 0.6;
const SHORTEST_RUMBLE_MILLISECONDS = 140;
const LONGEST_RUMBLE_MILLISECONDS = 600;

function pieceFor({ session, recorder }: Game): PieceName {
  if (session.backdrop) return 'title';
  if (!recorder) return 'sector1';
  const { outcome, sector } = recorder.run;
  if (recorder.ended) return outcome === 'won' ? 'victory' : 'defeat';

  return sector.stage === 'boss' ? 'boss' : sector.plan.theme;
}

export function sound(audio: GameAudio, game: Game, events: readonly GameEvent[], listener: Point): void {
  const { session, recorder, screen } = game;
  audio.setMusic(pieceFor(game));
  audio.setIntensity(recorder?.run.sector.intensity ?? STEADY_INTENSITY);
  // Settings are heard in the clear, so that the volumes can be judged.
  audio.setMuffled(!session.backdrop && !recorder?.ended && screen !== 'play' && screen !== 'settings');
  audio.hear(session.backdrop ? [] : events, listener);
  if (recorder && !recorder.ended && screen === 'play' && isLowHullAlarmOn(session.world))
    audio.cue('heartbeat');
}

/** The pad shakes at the moments when time slows, and harder for the longer ones. */
export function rumble(input: Input, events: readonly GameEvent[]): void {
  const longest = events.reduce((most, event) => Math.max(most, slowdownFor(event)?.milliseconds ?? 0), 0);
  if (longest === 0) return;
  const milliseconds = Math.min(longest + SHORTEST_RUMBLE_MILLISECONDS, LONGEST_RUMBLE_MILLISECONDS);
  input.rumble(milliseconds / LONGEST_RUMBLE_MILLISECONDS, milliseconds);
}
