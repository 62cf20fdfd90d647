import { describe, expect, it } from 'vitest';
import { createBot } from '../../src/bots';
import { newSave } from '../../src/formats/save';
import { isTutorialDone, learn, replayTutorial, skipTutorial, Tutor } from '../../src/progress/tutorial';
import { choose } from '../../src/sim/run/choices';
import { stepRun } from '../../src/sim/run/run';
import { IDLE } from '../../src/sim/state/input';
import { Layer } from '../../src/sim/state/layers';
import { ticksIn } from '../../src/sim/time';
import { freshRun } from './runs';

/** A first run with a tutor watching, in which the ship takes no damage. */
function classroom(learnt: string[] = []) {
  const run = Object.assign(freshRun(), { damageAssist: 0 });
  const tutor = new Tutor();
  const room = {
    run,
    tutor,
    save: learn(newSave(), learnt),
    /** Each lesson as it was put, in order. */
    shown: [] as string[],
    play(seconds, command = () => ({})) {
      for (let tick = 0; tick < ticksIn(seconds) && !run.outcome; tick++) {
        while (run.choice) choose(run, 0);
        stepRun(run, { commands: [{ ...IDLE, ...command() }] });
        room.save = learn(room.save, tutor.observe(run, run.world.events, room.save.tutorial));
        if (tutor.prompt && tutor.prompt.lesson !== room.shown.at(-1)) room.shown.push(tutor.prompt.lesson);
      }
    },
  };
  return room;
}

describe('the tutorial', () => {
  it('begins with flying, ticks it off once done, and moves on', () => {
    const room = classroom();
    room.play(2);
    expect(room.tutor.prompt).toEqual({ lesson: 'fly', done: false });
    room.play(1.2, () => ({ moveX: 1 }));
    expect(room.tutor.prompt).toEqual({ lesson: 'fly', done: true });
    room.play(1.2);
    expect(room.tutor.prompt).toEqual({ lesson: 'fire', done: false });
    expect(room.save.tutorial).toEqual(['fly']);
  });

  it('does not put what the player has already found', () => {
    const room = classroom();
    room.play(0.1, () => ({ dash: true }));
    expect(room.save.tutorial).toEqual(['dash']);
    expect(room.shown).toEqual(['fly']);
  });

  it('does not count automatic fire before its prompt is up', () => {
    const room = classroom();
    room.play(14, () => ({ fire: true, autoAim: true }));
    expect(room.run.tally.kills).toBeGreaterThan(4);
    expect(room.save.tutorial).not.toContain('fire');
  });

  it('asks for a dash only once the swarm is close', () => {
    const room = classroom(['fly', 'fire', 'drop', 'escort']);
    room.play(1);
    expect(room.shown).toEqual([]);
    room.play(25);
    expect(room.shown).toEqual(['dash']);
  });

  it('asks for a squad only once there is supply for it', () => {
    const room = classroom(['fly', 'fire', 'dash', 'escort']);
    room.run.sector.supply = 0;
    room.play(0.5);
    expect(room.tutor.prompt).toBeNull();
    room.run.sector.supply = 99;
    room.play(0.1);
    expect(room.tutor.prompt).toEqual({ lesson: 'drop', done: false });
    room.play(0.1, () => ({ drop: 0 }));
    expect(room.tutor.prompt).toEqual({ lesson: 'drop', done: true });
  });

  it('counts an escort only when a pylon is really hurt', () => {
    const { tutor, run } = classroom();
    const hit = (lost) => tutor.observe(run, [{ type: 'hit', layer: Layer.Pylon, lost }], []);
    expect([hit(0), hit(5)]).toEqual([[], ['escort']]);
  });

  it('lets an ignored prompt make way, and brings it back', () => {
    const room = classroom(['dash', 'drop', 'escort']);
    room.play(32);
    expect(room.shown).toEqual(['fly', 'fire', 'fly']);
  });

  it('is finished by playing a sector well', () => {
    const room = classroom();
    const bot = createBot('expert', 1);
    for (let second = 0; second < 240 && !isTutorialDone(room.save); second++)
      room.play(1, () => bot.command(room.run));
    expect(room.save.tutorial.toSorted()).toEqual(['dash', 'drop', 'escort', 'fire', 'fly']);
  });

  it('can be skipped and replayed, which leaves a later version’s lessons alone', () => {
    const room = classroom(['later']);
    room.play(0.1);
    room.save = skipTutorial(room.save);
    room.play(0.1);
    expect([room.tutor.prompt, isTutorialDone(room.save)]).toEqual([null, true]);
    room.save = replayTutorial(room.save);
    room.play(0.1);
    expect([room.tutor.prompt?.lesson, room.save.tutorial]).toEqual(['fly', ['later']]);
  });
});
