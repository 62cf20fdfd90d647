import { describe, expect, test } from 'vitest';
import { hashWorld } from '../../src/sim/read';
import { bodyOf, headlessHash, labOn, presetOf, run, settle, stroke } from './support';

const FIELD = {
  ticks: 200,
  bodies: [
    { id: 'ship', kind: 'ship', at: [0, 0], invulnerable: true },
    { id: 'brute', kind: 'brute', at: [-40, 20] },
  ],
  crowds: [{ kind: 'chaser', count: 30, at: [50, 0], radius: 12 }],
};

function seek(lab, tick) {
  lab.seek(tick);
  return settle(lab);
}

/** Runs on, and notes each tick's hash. */
function play(lab, hashes, ticks, command = {}) {
  lab.paused = false;
  for (let done = 0; done < ticks; done++) {
    const { tick, hash } = run(lab, 1, command);
    hashes[tick] = hash;
  }
  return hashes;
}

/** A run of 130 ticks with a flight, a blast and a throw in it. */
function handled() {
  const lab = labOn(FIELD);
  const hashes = [lab.frame().hash];
  lab.tools.current = 'fly';
  play(lab, hashes, 40, { moveY: 1, aimX: 1, fire: true });
  stroke(lab, 'blast', [30, 0]);
  play(lab, hashes, 30);
  lab.tools.current = 'move';
  lab.tools.press(bodyOf(lab, 'brute'), 0, false);
  lab.tools.drag({ x: 60, y: -30 });
  play(lab, hashes, 20);
  lab.tools.release();
  play(lab, hashes, 40);
  return { lab, hashes };
}

function ghostOf(lab) {
  let ghost;
  while (!(ghost = lab.ghost()));
  return ghost;
}

describe('the timeline', () => {
  test('reaches every tick of a run that was flown, blasted and thrown in, in any order', () => {
    const { lab, hashes } = handled();
    for (let turn = 0; turn < hashes.length; turn++) {
      const tick = (turn * 47) % hashes.length;
      expect(seek(lab, tick)).toMatchObject({ tick, hash: hashes[tick] });
    }
  });

  test('plays on from an early tick to the same hashes, though the Fly tool was in hand', () => {
    const { lab, hashes } = handled();
    lab.tools.current = 'fly';
    seek(lab, 7);
    expect(play(lab, hashes.slice(0, 8), 123)).toEqual(hashes);
  });

  test.each([
    ['thrust', (lab, hashes) => play(lab, hashes, 1, { moveX: -1 })],
    ['a blast', (lab) => stroke(lab, 'blast', [45, 5])],
  ])('%s in the past replaces all that came after', (_, act) => {
    const { lab, hashes } = handled();
    seek(lab, 20);
    const anew = hashes.slice(0, 21);
    act(lab, anew);
    expect(lab.playback.take.end).toBe(lab.world.tick);
    play(lab, anew, 80);
    expect(anew[95]).not.toBe(hashes[95]);
    for (const tick of [95, 10, 61, 21]) expect(seek(lab, tick).hash).toBe(anew[tick]);
  });

  test('goes ahead of the run too, and gives the hash that the saved file does', () => {
    const lab = labOn(FIELD);
    expect(lab.length).toBe(200);
    seek(lab, 150);
    seek(lab, 70);
    stroke(lab, 'blast', [10, 0]);
    seek(lab, 120);
    seek(lab, 65);
    expect(seek(lab, 200).hash).toBe(headlessHash(lab.save()));
  });
});

describe('a pinned run', () => {
  test('keeps its own rules and hashes beside the new run, wherever that goes', () => {
    const { lab, hashes } = handled();
    lab.togglePin();
    lab.paused = true;
    lab.tune({ DRAG: 0.9 });
    expect(settle(lab).tick).toBe(130);
    for (const tick of [130, 15, 100]) {
      expect(seek(lab, tick).hash).not.toBe(hashes[tick]);
      expect(hashWorld(ghostOf(lab))).toBe(hashes[tick]);
    }
  });

  test('differs by the rules alone, since the new run is flown the same way', () => {
    const { lab, hashes } = handled();
    lab.togglePin();
    lab.paused = true;
    lab.tune({ DRAG: 0.9 });
    lab.tune({ DRAG: lab.content.tuning.DRAG });
    expect(settle(lab).hash).toBe(hashes[130]);
  });

  test('goes when it is unpinned, or another field opens', () => {
    const lab = labOn(FIELD);
    for (const drop of [() => lab.togglePin(), () => lab.showPreset(presetOf('recoil'))]) {
      lab.togglePin();
      expect(lab.ghost()).not.toBeNull();
      drop();
      expect(lab.ghost()).toBeNull();
    }
  });
});
