// Decides what is heard. A peak fight raises thousands of events a second, and playing each would be
// white noise. So like events merge, each effect rests between soundings, and a few slots go by rank.
import { type GameEvent, type Point, Random } from '../../sim/read';
import { secondsOf } from '../synthesis/recipe';
import { PENTATONIC, semitonesToRate } from '../units';
import { EFFECTS, type EffectName } from './catalogue';
import { Rank, type Effect } from './effect';
import { gather, type Call } from './gather';

export const MOST_VOICES = 20;
/** This many kills, each forgotten over about `KILL_MEMORY` seconds, make a crunch. */
const CRUNCH_KILLS = 7;
const KILL_MEMORY = 0.1;
const GAIN_PER_DOUBLING = 0.09;
const MOST_CROWD_GAIN = 1.4;
const GAIN_PER_STEP = 0.03;
/** A climb that reaches its top goes on circling this many notes, not hammering one. */
const TOP_STEPS = 4;
/** With every slot busy, all but the turning points are this much quieter, to leave room for those. */
const BUSY_SOFTENING = 0.55;
const DUCKED_GAIN = 0.55;

export interface Voice {
  effect: EffectName;
  /** Whatever still sounds in this slot is cut short. */
  slot: number;
  gain: number;
  pan: number;
  semitones: number;
}

interface Slot {
  rank: number;
  endsAt: number;
}

interface Sounding {
  at: number;
  step: number;
}

function nextStep({ climb }: Effect, last: Sounding | undefined, now: number): number {
  if (!climb || !last || now - last.at > climb.within) return 0;
  return last.step + 1 < climb.steps ? last.step + 1 : climb.steps - TOP_STEPS;
}

function semitonesAt(step: number): number {
  return 12 * Math.floor(step / PENTATONIC.length) + PENTATONIC[step % PENTATONIC.length];
}

/** Pure: it knows no audio device, and is told the time in seconds. */
export class Planner {
  private readonly random = new Random(1);
  private readonly slots: Slot[] = Array.from({ length: MOST_VOICES }, () => ({ rank: 0, endsAt: 0 }));
  private readonly latest = new Map<EffectName, Sounding>();
  private duckedUntil = 0;
  private kills = { weight: 0, at: 0 };

  plan(events: readonly GameEvent[], listener: Point, now: number): Voice[] {
    const calls = gather(events, listener);
    this.crunchKills(calls, now);
    return [...calls]
      .sort(([first], [second]) => EFFECTS[second].rank - EFFECTS[first].rank)
      .flatMap(([name, call]) => this.voice(name, call, now));
  }

  planCue(name: EffectName, now: number): Voice[] {
    return this.voice(name, { weight: 1, gain: 1, pan: 0 }, now);
  }

  /** A blast's kills often fall over several ticks, so recent ones count too. */
  private crunchKills(calls: Map<EffectName, Call>, now: number): void {
    const call = calls.get('kill');
    if (!call) return;
    const weight = call.weight + this.kills.weight * Math.exp((this.kills.at - now) / KILL_MEMORY);
    this.kills = { weight, at: now };
    if (weight < CRUNCH_KILLS || this.isResting('crunch', now)) return;
    calls.delete('kill');
    calls.set('crunch', { ...call, weight: weight / CRUNCH_KILLS });
    this.kills.weight = 0;
  }

  private isResting(name: EffectName, now: number): boolean {
    return now - (this.latest.get(name)?.at ?? -Infinity) < EFFECTS[name].gap;
  }

  private voice(name: EffectName, call: Call, now: number): Voice[] {
    if (this.isResting(name, now)) return [];
    const effect = EFFECTS[name];
    const slot = this.findSlot(effect.rank, now);
    if (slot < 0) return [];

    const step = nextStep(effect, this.latest.get(name), now);
    const semitones = semitonesAt(step) + (effect.variation ?? 0) * this.random.between(-1, 1);
    const crowd = Math.min(MOST_CROWD_GAIN, 1 + GAIN_PER_DOUBLING * Math.log2(Math.max(1, call.weight)));
    const gain = call.gain * crowd * (1 + GAIN_PER_STEP * step) * this.roomFor(effect.rank, now);
    this.duckedUntil = Math.max(this.duckedUntil, now + (effect.duck ?? 0));
    this.latest.set(name, { at: now, step });
    this.slots[slot] = { rank: effect.rank, endsAt: now + secondsOf(effect) / semitonesToRate(semitones) };
    return [{ effect: name, slot, gain, pan: call.pan, semitones }];
  }

  /** A free slot; failing that, the least important one nearest its end; failing that, -1. */
  private findSlot(rank: number, now: number): number {
    const free = this.slots.findIndex(({ endsAt }) => endsAt <= now);
    if (free >= 0) return free;
    const weakest = this.slots.reduce((best, slot) =>
      (slot.rank - best.rank || slot.endsAt - best.endsAt) < 0 ? slot : best,
    );
    return weakest.rank <= rank ? this.slots.indexOf(weakest) : -1;
  }

  private roomFor(rank: number, now: number): number {
    if (rank === Rank.Moment) return 1;
    const busy = this.slots.filter(({ endsAt }) => endsAt > now).length;
    return (1 - (BUSY_SOFTENING * busy) / MOST_VOICES) * (now < this.duckedUntil ? DUCKED_GAIN : 1);
  }
}
