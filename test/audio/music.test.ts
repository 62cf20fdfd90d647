import { describe, expect, test } from 'vitest';
import { INSTRUMENTS, isDrum } from '../../src/audio/music/instruments';
import { readSection, type Part, type Piece } from '../../src/audio/music/notation';
import { PIECES } from '../../src/audio/music/pieces/index';
import { Sequencer } from '../../src/audio/music/sequencer';
import { PENTATONIC, pitchOf, semitonesToRate } from '../../src/audio/units';

function playThrough(piece: Piece, intensity: number) {
  const sequencer = new Sequencer(piece);
  return sequencer.takeUntil(sequencer.seconds, intensity);
}

describe('notation', () => {
  const read = (chords: string, part: Part) => readSection({ chords, parts: [part] });
  const pitches = (names: string) => names.split(' ').map(pitchOf);

  test('signs share their bar, and a hold crosses the bar line', () => {
    expect(read('Am Am', ['lead', 'A4 . . Bb4 | - .'])).toMatchObject([
      [
        { pitch: 69, beat: 0, beats: 1 },
        { pitch: 70, beat: 3, beats: 3 },
      ],
      [],
    ]);
  });

  test('degrees and chords follow the harmony, within the register', () => {
    const bass = read('Am F', ['bass', '1 3 5 10']).flat();
    expect(bass.map(({ pitch }) => pitch)).toEqual(pitches('A1 C2 E2 C3 F2 A2 C3 A3'));
    expect(read('F', ['pad', '*'])[0].map(({ pitch }) => pitch)).toEqual(pitches('F4 A3 C4'));
  });

  test('mistakes are named', () => {
    expect(() => read('Am', ['kick', 'x..'])).toThrow('does not divide a bar');
    expect(() => read('Am', ['kick', 'A4'])).toThrow('not a stroke');
    expect(() => read('Am', ['lead', 'x'])).toThrow('not a note');
    expect(() => read('Hm', ['pad', '*'])).toThrow('not a chord');
    expect(() => read('Am F G', ['pad', '*|*'])).toThrow('do not fit');
  });
});

describe('the sequencer', () => {
  const parts: Part[] = [
    ['kick', 'xx'],
    ['snare', '.x', 0.5],
  ];
  const piece: Piece = { tempo: 240, form: [{ chords: 'Am', parts }] };
  const sounds = (notes: { sound: string }[]) => notes.map(({ sound }) => sound);

  test('a layer joins at the next bar line, and outlasts a short lull', () => {
    const sequencer = new Sequencer(piece);
    sequencer.takeUntil(0.1, 0);
    expect(sounds(sequencer.takeUntil(1, 1))).toEqual(['kick']);
    expect(sounds(sequencer.takeUntil(2, 1))).toContain('snare');
    expect(sounds(sequencer.takeUntil(3, 0))).toContain('snare');
    sequencer.takeUntil(10, 0);
    expect(sounds(sequencer.takeUntil(11, 0))).toEqual(['kick', 'kick']);
  });

  test('the notes are the same however often it is asked', () => {
    const sequencer = new Sequencer(PIECES.sector2);
    const piecemeal = Array.from({ length: 800 }, (_, step) => sequencer.takeUntil((step + 1) / 4, 1)).flat();
    expect(piecemeal).toEqual(new Sequencer(PIECES.sector2).takeUntil(200, 1));
  });

  test('a loop goes on and a stinger stops', () => {
    expect(new Sequencer(piece).takeUntil(10, 0)).toHaveLength(20);
    expect(new Sequencer({ ...piece, once: true }).takeUntil(10, 0)).toHaveLength(2);
  });

  test.each([NaN, -1])('an intensity of %d is calm, not silence', (intensity) => {
    expect(sounds(playThrough(piece, intensity))).toEqual(['kick', 'kick']);
  });
});

describe.each(Object.entries(PIECES))('%s', (_, piece) => {
  test('every note is near a recording, which lasts as long as a sustained note needs', () => {
    for (const { sound, pitch, seconds } of [0, 0.3, 0.6, 1].flatMap((level) => playThrough(piece, level))) {
      if (isDrum(sound)) continue;
      const instrument = INSTRUMENTS[sound];
      const shifts = instrument.roots.map((root) => pitch - pitchOf(root));
      const [shift] = shifts.sort((first, second) => Math.abs(first) - Math.abs(second));
      expect(Math.abs(shift), sound).toBeLessThanOrEqual(9);
      const sustains = instrument.envelope[2] > 0;
      if (sustains) expect(seconds, sound).toBeLessThan(instrument.seconds / semitonesToRate(shift));
    }
  });

  test('it starts under 45 notes a second', () => {
    expect(playThrough(piece, 1).length / new Sequencer(piece).seconds).toBeLessThan(45);
  });
});

test.each(['sector1', 'sector2', 'sector3', 'flood'] as const)('%s gains notes with each layer', (name) => {
  const counts = [0, 0.3, 0.6, 1].map((intensity) => playThrough(PIECES[name], intensity).length);
  for (const step of [1, 2, 3]) expect(counts[step]).toBeGreaterThan(counts[step - 1]);
});

test('every looping piece holds the scale that slams and orbs climb', () => {
  for (const [name, piece] of Object.entries(PIECES).filter(([, { once }]) => !once)) {
    const notes = playThrough(piece, 1).filter(({ sound }) => !isDrum(sound));
    const used = new Set(notes.map(({ pitch }) => (pitch - pitchOf('A0')) % 12));
    expect([...used], name).toEqual(expect.arrayContaining(PENTATONIC));
  }
});
