// What the player hears and feels of each frame.
import type { Cue, GameAudio, PieceName } from '../audio';
import type { Input } from '../input';
import { type GameEvent, goalsOf, isBreach, type Point, type Sector, type World } from '../sim/read';
import type { Game } from './game';
import { isLowHullAlarmOn } from './lowHullAlarm';
import { rumbleFor } from './rumble';

/** For the title and for scenarios, which have no waves. */
const STEADY_INTENSITY = 0.6;
/** With this little charge left, a grip warns that it is about to throw by itself. */
const STRAINING_CHARGE = 0.25;

function pieceFor({ session, recorder }: Game): PieceName {
  if (session.backdrop) return 'title';
  if (!recorder) return 'sector1';
  const { outcome, sector } = recorder.run;
  if (recorder.ended) return outcome === 'won' ? 'victory' : 'defeat';
  return themeOf(sector);
}

export function themeOf({ stage, plan }: Sector): PieceName {
  return stage === 'boss' ? 'boss' : plan.theme;
}

export function gripCues({ players }: World): Cue[] {
  return players
    .map(({ ship }) => ship.grip)
    .filter(({ load }) => load.length > 0)
    .map(({ charge }) => (charge < STRAINING_CHARGE ? 'gripStrain' : 'gripHum'));
}

export function sound(audio: GameAudio, game: Game, events: readonly GameEvent[], listener: Point): void {
  const { session, recorder, screen } = game;
  audio.setMusic(pieceFor(game));
  audio.setIntensity(recorder?.run.sector.intensity ?? STEADY_INTENSITY);
  // Settings are heard in the clear, so that the volumes can be judged.
  audio.setMuffled(!session.backdrop && !recorder?.ended && screen !== 'play' && screen !== 'settings');
  audio.hear(session.backdrop ? [] : events, listener);
  if (recorder && !recorder.ended && screen === 'play') {
    if (isLowHullAlarmOn(session.world)) audio.cue('heartbeat');
    if (goalsOf(recorder.run).some(isBreach)) audio.cue('siren');
  }
  if (!game.isPiloting || session.speed === 0) return;
  for (const cue of gripCues(session.world)) audio.cue(cue);
}

export function rumble(input: Input, { players }: World, events: readonly GameEvent[]): void {
  for (const { seat, ship } of players) {
    const own = events.filter((event) => event.type !== 'hit' || event.body === ship.body);
    const felt = rumbleFor(own, seat);
    if (felt) input.seats[seat].rumble(felt);
  }
}
