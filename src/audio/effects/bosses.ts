import { hiss, type Layer, rumble, thump } from '../synthesis/recipe';
import { Rank, type Effect } from './effect';
import { type Voice, VOICES } from './voices';

const MOMENT = { rank: Rank.Moment, gap: 0.5, carries: true, drive: 2 };

function effectsOf({ cry, shot, breaks }: Voice): Record<Utterance, Effect> {
  const blasts: Layer[] = [0, 0.17, 0.31].flatMap((at) => [
    thump(220, 0.18, { at }),
    rumble(900, 0.22, { at }),
  ]);
  return {
    arrives: {
      ...MOMENT,
      duck: 1.8,
      level: -12,
      room: 1.2,
      layers: [
        thump(140, 0.7),
        rumble(300, 1.6, { gain: 0.5 }),
        ...cry(0.7, 1, 0.35, { attack: 0.1, fall: 1 }),
        ...cry(0.75, 1.06, 1.2, { at: 0.5, attack: 0.12, fall: 1 }),
      ],
    },
    warns: {
      rank: Rank.Player,
      gap: 0.5,
      carries: true,
      level: -20,
      layers: cry(1, 2.5, 0.12, { attack: 0.55 }),
    },
    shoots: { rank: Rank.Action, gap: 0.16, variation: 1, level: -21, drive: 2, layers: shot },
    breaks: { ...MOMENT, gap: 0.2, duck: 0.5, level: -13, room: 0.7, layers: [thump(160, 0.4), ...breaks] },
    rages: {
      ...MOMENT,
      duck: 0.7,
      level: -14,
      room: 0.8,
      layers: [thump(170, 0.4), ...cry(1.9, 1.2, 0.9, { attack: 0.06 })],
    },
    dies: {
      ...MOMENT,
      duck: 2.2,
      level: -10,
      room: 1.5,
      layers: [
        ...blasts,
        ...cry(2, 0.4, 1.5, { fall: 1 }),
        thump(140, 1.2, { at: 0.5, gain: 1.5 }),
        rumble(700, 1.8, { at: 0.5, fall: 3 }),
        hiss(900, 5000, 0.7, { at: 0.5 }),
      ],
    },
  };
}

type Utterance = 'arrives' | 'warns' | 'shoots' | 'breaks' | 'rages' | 'dies';
type BossSound = `${keyof typeof VOICES}-${Utterance}`;

export const BOSS_SOUNDS = Object.fromEntries(
  Object.entries(VOICES).flatMap(([id, voice]) =>
    Object.entries(effectsOf(voice)).map(([utterance, effect]) => [`${id}-${utterance}`, effect]),
  ),
) as Record<BossSound, Effect>;

/** Null for a kind that has no voice. */
export function inVoiceOf(kind: string, utterance: Utterance): BossSound | null {
  return Object.hasOwn(VOICES, kind) ? (`${kind}-${utterance}` as BossSound) : null;
}
