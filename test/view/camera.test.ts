import { describe, expect, it } from 'vitest';
import { arrowPlace } from '../../src/view/actors/alerts';
import { Camera, clearOfTitle, pullBackFor, sees } from '../../src/view/camera';
import { canvasSize, screenToWorld, worldToScreen } from '../../src/view/screen';
import { AdaptiveResolution } from '../../src/view/adaptiveResolution';

const ARENA = { width: 640, height: 320 };
const FLOOD = { width: 1600, height: 900 };
const ZERO = { x: 0, y: 0 };
const ASPECTS = [16 / 9, 667 / 375, 4 / 3, 21 / 9, 32 / 9, 9 / 16];

function settled(focus: object, { aspect = 16 / 9, arena = ARENA, pullBack = 1 } = {}) {
  const camera = Object.assign(new Camera(), { aspect });
  camera.follow({ ...ZERO, velocity: ZERO, aim: ZERO, ...focus }, arena, pullBack, Infinity);
  return camera;
}

describe('the camera', () => {
  it('sees 256 by 144 units at 16:9, and about as much on other screens', () => {
    expect([settled({}).width, settled({}).height]).toEqual([256, 144]);
    for (const aspect of ASPECTS) {
      const { width, height } = settled({}, { aspect });
      expect(Math.min(width, height)).toBeGreaterThanOrEqual(120);
      expect((width * height) / (256 * 144)).toBeGreaterThan(0.99);
      expect((width * height) / (256 * 144)).toBeLessThan(1.4);
    }
  });

  it('leads the ship, but only so far', () => {
    expect(settled({ velocity: { x: 55, y: 0 } }).x).toBeGreaterThan(10);
    expect(settled({ velocity: { x: 0, y: -5000 } }).y).toBe(-20);
  });

  it.each(ASPECTS)("keeps the title's ship out from under the menu at aspect %f", (aspect) => {
    const camera = settled({ offCentre: clearOfTitle(aspect) }, { aspect });
    const [across, down] = [0.5 - camera.x / camera.width, 0.5 - camera.y / camera.height];
    if (aspect > 1) expect(across).toBeGreaterThan(0.6);
    else expect(down).toBeLessThan(0.35);
    expect(sees(camera, 0, 0, -30)).toBe(true);
  });

  it.each(ASPECTS)('keeps a cornered ship out from under the thumbs at aspect %f', (aspect) => {
    const corner = { x: ARENA.width / 2, y: ARENA.height / 2 };
    const { x, y, width, height } = settled(corner, { aspect });
    expect(Math.max((corner.x - x) / width, (corner.y - y) / height)).toBeLessThan(0.2);
  });

  it('moves alike at 30 and 144 frames a second', () => {
    const after = (rate: number) => {
      const camera = new Camera();
      const focus = { x: 50, y: 0, velocity: { x: 55, y: 0 }, aim: ZERO };
      for (let frame = 0; frame < rate / 2; frame++) camera.follow(focus, ARENA, 1, 1 / rate);
      return camera.x;
    };
    expect(Math.abs(after(30) - after(144))).toBeLessThan(0.3);
  });

  it.each(ASPECTS)('keeps a ship in the corner well inside a screen of aspect %f', (aspect) => {
    const camera = settled({ x: 320, y: -160, velocity: { x: 55, y: -55 } }, { aspect });
    expect(sees(camera, 320, -160, -25)).toBe(true);
    expect(camera.x).toBeLessThan(320);
  });

  it('pulls back smoothly to 1,248 by 702 for the largest Flood', () => {
    expect(settled({}, { arena: FLOOD, pullBack: pullBackFor(0) }).height).toBeCloseTo(244.8);
    expect(settled({}, { arena: FLOOD, pullBack: pullBackFor(100_000) }).width).toBeCloseTo(1248);
    expect(pullBackFor(150_000)).toBe(pullBackFor(100_000));
    const camera = settled({});
    camera.follow(null, FLOOD, pullBackFor(20_000), 1 / 60);
    expect(camera.height).toBeGreaterThan(144);
    expect(camera.height).toBeLessThan(147);
  });

  it('leans towards an anchor, but keeps the ship in the middle half of the view', () => {
    const anchor = { ...ZERO, share: 0.7 };
    expect(settled({ x: 50, anchor }, { arena: FLOOD }).x).toBeCloseTo(15);
    const far = settled({ x: 500, y: -300, anchor }, { arena: FLOOD });
    expect((500 - far.x) / far.width).toBeCloseTo(0.22);
    expect((far.y + 300) / far.height).toBeCloseTo(0.22);
  });

  it('keeps off-screen arrows out of the corners and the top and bottom of the screen', () => {
    const view = { x: 30, y: -20, width: 256, height: 144 };
    for (let angle = 0; angle < 6.3; angle += 0.05) {
      const place = arrowPlace(view, { x: 30 + 500 * Math.cos(angle), y: -20 + 500 * Math.sin(angle) });
      const [across, down] = [Math.abs(place.x - 30) / 256, Math.abs(place.y + 20) / 144];
      expect(down).toBeLessThan(across > 0.3 ? 0.25 : 0.31);
      expect(across).toBeLessThan(0.46);
      expect(Math.sin(Math.atan2(place.y + 20, place.x - 30) - angle)).toBeCloseTo(0);
    }
  });
});

describe('the screen', () => {
  it('maps points to the world and back', () => {
    const view = { x: 100, y: 50, width: 256, height: 144 };
    const bounds = { left: 10, top: 20, width: 1280, height: 720 };
    expect(screenToWorld(view, bounds, { x: 655, y: 370 })).toEqual({ x: 101, y: 48 });
    const back = worldToScreen(view, bounds, { x: 101, y: 48 });
    expect([back.x, back.y].map(Math.round)).toEqual([655, 370]);
  });

  it.each([
    [667, 375, 3, 1, 1334, 750],
    [1920, 1080, 2, 1, 3840, 2160],
    [3840, 2160, 2, 1, 3840, 2160],
    [1920, 1080, 1, 0.5, 960, 540],
    [667, 375, 1, 0.5, 667, 375],
    [0, 0, 1, 1, 1, 1],
  ])('sizes %i by %i at ratio %i and sharpness %f', (width, height, ratio, sharpness, wide, tall) => {
    expect(canvasSize({ width, height }, ratio, sharpness)).toEqual({ width: wide, height: tall });
  });

  it('gives up pixels only while frames stay slow, and takes them back', () => {
    const sharpness = new AdaptiveResolution();
    const pass = (frames: number, milliseconds: number) => {
      for (let frame = 0; frame < frames; frame++) sharpness.observe(milliseconds, false);
      return sharpness.scale;
    };
    expect(pass(5, 500)).toBe(1);
    expect(pass(2000, 33)).toBe(1);
    expect(pass(50, 70)).toBe(0.75);
    expect(pass(500, 16)).toBe(0.75);
    expect(pass(500, 16)).toBe(1);
    expect(pass(5000, 200)).toBeGreaterThan(0.3);
  });
});

it.each([16 / 9, 4 / 3, 21 / 9, 9 / 19])(
  'at %f it holds two ships that dash apart, whatever it leans to',
  (aspect) => {
    const camera = Object.assign(new Camera(), { aspect });
    const still = { x: 0, y: 0 };
    for (let frame = 0; frame < 120; frame++) {
      const span = { width: Math.min(280, frame * 3), height: Math.min(140, frame * 2) };
      const focus = { ...still, velocity: still, aim: still, span, anchor: { x: 300, y: 300, share: 1 } };
      camera.follow(focus, { width: 2000, height: 2000 }, 1, 1 / 60);
      expect(Math.abs(camera.x) + span.width / 2).toBeLessThan(camera.width / 2);
      expect(Math.abs(camera.y) + span.height / 2).toBeLessThan(camera.height / 2);
    }
  },
);
