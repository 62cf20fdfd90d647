import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { createBot } from '../../src/bots';
import { newSave, parseSave } from '../../src/formats/save';
import {
  deservesMercy,
  isTutorialDone,
  learn,
  replayTutorial,
  skipTutorial,
  Tutor,
} from '../../src/progress/tutorial';
import { choose } from '../../src/sim/run/choices';
import { stepRun } from '../../src/sim/run/run';
import { IDLE } from '../../src/sim/state/input';
import { Layer } from '../../src/sim/state/layers';
import { ticksIn } from '../../src/sim/time';
import { freshRun } from './runs';

const OLD_LESSONS = ['fly', 'fire', 'dash', 'drop', 'escort'];
const allBut = (...lessons: string[]) =>
  skipTutorial(newSave()).tutorial.filter((id) => !lessons.includes(id));

/** A first run with a tutor watching, in which the ship takes no damage. */
function classroom(learnt: string[] = []) {
  const run = Object.assign(freshRun(), { assist: { damageShare: 0, mercy: false } });
  const tutor = new Tutor();
  const room = {
    run,
    tutor,
    save: learn(newSave(), learnt),
    /** Each lesson as it was put, in order. */
    shown: [] as string[],
    /** Stops early once there is nothing left to teach, if asked to. */
    play(seconds, command = () => ({}), untilTaught = false) {
      for (let tick = 0; tick < ticksIn(seconds) && !run.outcome; tick++) {
        if (untilTaught && isTutorialDone(room.save)) return;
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
    expect(room.tutor.prompt).toMatchObject({ lesson: 'fly', done: false });
    room.play(1.2, () => ({ moveX: 1 }));
    expect(room.tutor.prompt).toMatchObject({ lesson: 'fly', done: true });
    room.play(1.2);
    expect(room.tutor.prompt).toMatchObject({ lesson: 'fire', done: false });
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
    const room = classroom(allBut('dash'));
    room.play(1);
    expect(room.shown).toEqual([]);
    room.play(25);
    expect(room.shown).toEqual(['dash']);
  });

  it('asks for a squad only once there is supply for it', () => {
    const room = classroom(allBut('drop'));
    room.run.sector.supply = 0;
    room.play(0.5);
    expect(room.tutor.prompt).toBeNull();
    room.run.sector.supply = 99;
    room.play(0.1);
    expect(room.tutor.prompt).toMatchObject({ lesson: 'drop', done: false });
    room.play(0.1, () => ({ drop: 0 }));
    expect(room.tutor.prompt).toMatchObject({ lesson: 'drop', done: true });
  });

  it('counts an escort only when a pylon is really hurt', () => {
    const { tutor, run } = classroom();
    const hit = (lost) => tutor.observe(run, [{ type: 'hit', layer: Layer.Pylon, lost }], []);
    expect([hit(0), hit(5)]).toEqual([[], ['escort']]);
  });

  it('lets an ignored prompt make way, and brings it back', () => {
    const room = classroom(allBut('fly', 'fire'));
    room.play(32);
    expect(room.shown).toEqual(['fly', 'fire', 'fly']);
  });

  it('has its basics finished by playing a sector well', { tags: 'soak' }, () => {
    const room = classroom();
    const bot = createBot('expert', 1);
    for (let second = 0; second < 240 && deservesMercy(room.save, room.run); second++)
      room.play(1, () => bot.command(room.run));
    expect(room.save.tutorial).toEqual(expect.arrayContaining(OLD_LESSONS));
  });

  it('teaches the grip and then the throw to one who does as it says', () => {
    const room = classroom(allBut('grip'));
    const steps = new Set<boolean>();
    room.play(
      60,
      () => {
        const { prompt } = room.tutor;
        if (prompt) steps.add(prompt.halfway);
        return { autoAim: true, grab: prompt?.halfway === false };
      },
      true,
    );
    expect([...steps]).toEqual([false, true]);
    expect(room.save.tutorial).toContain('grip');
  });

  it('does not take a flick of one body for a throw', () => {
    const { tutor, run } = classroom();
    const thrown = (fullness) => tutor.observe(run, [{ type: 'throwImpact', fullness }], []);
    expect([thrown(0.04), thrown(1)]).toEqual([[], ['grip']]);
  });

  it('lets the grip take over from a later lesson, while its herd is there', () => {
    const room = classroom(allBut('grip', 'escort'));
    room.play(0.1);
    room.play(3.5, () => ({ grab: true }));
    expect(room.shown).toEqual(['escort', 'grip']);
  });

  it('teaches a player from before the two verbs only those, and is no gentler for it', () => {
    const released = parseSave(readFileSync('test/fixtures/save-format-1.json', 'utf8'));
    const room = classroom([...released.tutorial, ...OLD_LESSONS]);
    expect([isTutorialDone(room.save), deservesMercy(room.save, room.run)]).toEqual([false, false]);
    const steps: string[] = [];
    let tick = 0;
    room.play(
      90,
      () => {
        const { lesson, halfway, done } = room.tutor.prompt ?? { done: true };
        if (!done) steps.push(`${lesson} ${halfway ? 2 : 1}`);
        const rally = !done && lesson === 'rally' && ++tick % 60 === 0;
        room.run.sector.supply = 99;
        const drop = room.run.ticks % 300 === 0 ? 0 : IDLE.drop;
        return { autoAim: true, grab: lesson === 'grip' && !halfway, rally, drop };
      },
      true,
    );
    expect([...new Set(steps)].toSorted()).toEqual(['grip 1', 'grip 2', 'rally 1', 'rally 2']);
    expect(isTutorialDone(room.save)).toBe(true);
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
