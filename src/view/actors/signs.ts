// What keystones, signatures and rewards show of themselves. An effect says where; this says how each look is drawn.
import { distanceBetween, FULL_TURN, NONE, type Point, scramble, type Sign, signsOf } from '../../sim/read';
import { type DrawContext, placeOf } from '../drawContext';
import { between, mix } from '../easing';
import { ahead, angleTo, circle, TOP } from '../sprites/pen';

type Painter = (context: DrawContext, sign: Required<Omit<Sign, 'body'>>) => void;

const WIRE = { links: 12, jitter: 1.1, flickersPerSecond: 12 };
const STAKES = 4;
const TEETH = 10;
const CHAIN_LINK = 2.2;
/** What is about to go fades over this last share of its time. */
const FADING = 0.15;

/** The same number, from -1 to 1, for the same two. */
function noise(one: number, other: number): number {
  return (scramble(scramble(Math.round(one)) + Math.round(other)) & 255) / 127.5 - 1;
}

const badge =
  (sprite: string): Painter =>
  ({ pen, emphasis }, { x, y, radius }) =>
    pen.stamp(sprite, { x, y: y - radius - 2.4 * emphasis }, emphasis);

const PAINTERS: Readonly<Record<string, Painter>> = {
  pennant: badge('sign-pennant'),
  chevrons: badge('sign-chevrons'),
  bone({ pen }, sign) {
    const alpha = Math.min(1, sign.share / FADING);
    pen.line('bar-dark', sign, between(sign, sign.to, 0.7), 2.4, alpha);
    pen.stamp('sign-bone', sign, mix(0.7, 1, alpha), alpha, noise(sign.x, sign.y) * Math.PI);
  },
  'bow-wave'({ pen }, sign) {
    const angle = angleTo(sign, sign.to);
    pen.arc('wave-lime', sign, sign.radius * 0.6, 0.9 * sign.share, angle - 1.1, 2.2);
    for (const side of [-1, 1]) {
      const wing = ahead(sign, angle + side * 1.1, sign.radius);
      pen.tail('lime', wing, angle - side * 0.3, 2.2 * sign.radius, 1, 0.7 * sign.share);
    }
  },
  cannon({ pen }, sign) {
    pen.arc('beam-violet', circle(sign, sign.radius + 5 * (1 - sign.share)), 0.6, sign.share);
  },
  fuse({ pen, time }, sign) {
    pen.dashedCircle('bar-dark', sign, 1.3, 0.6, 14, time);
    pen.dashedCircle('bar-white', sign, 0.45, 0.9, 14, time);
    pen.arc('fade-violet', circle(sign, sign.radius * (1 - sign.share)), 3, 0.7);
    pen.stamp('sign-keg', sign, 1 + 0.3 * (1 - sign.share));
  },
  jaws({ pen, time }, sign) {
    const bite = sign.share * Math.abs(Math.sin(time * 9));
    for (let tooth = 0; tooth < TEETH; tooth++) {
      const angle = (FULL_TURN * tooth) / TEETH;
      pen.stamp('sign-tooth', ahead(sign, angle, sign.radius * (1 - 0.35 * bite) + 2), 1, 1, angle + Math.PI);
    }
  },
  link({ pen, time }, sign) {
    pen.line('bar-lime', sign.to, sign, 0.25, 0.45);
    pen.dashedCircle('bar-lime', circle(sign, sign.radius + 1.8), 0.5, 0.9, 4, 2 * time);
  },
  stakes({ pen }, sign) {
    for (let stake = 0; stake < STAKES; stake++) {
      const angle = (FULL_TURN * (stake + 0.5)) / STAKES;
      const tip = ahead(sign, angle, mix(4, 10, sign.share));
      pen.line('bar-lime', sign, tip, 0.6, sign.share);
      pen.stamp('sign-tooth', tip, 1, sign.share, angle);
    }
    pen.dashedCircle('bar-lime', sign, 0.3, 0.5 * sign.share, 24, 0);
  },
  target({ pen }, sign) {
    pen.dashedCircle('bar-cyan', sign, 0.5, 0.9, 8, 0);
    pen.arc('bar-cyan', circle(sign, sign.radius * 0.3), 0.5, 0.9, TOP, FULL_TURN * (1 - sign.share));
  },
  tow: ({ pen }, sign) => pen.line('beam-lime', sign.to, sign, 0.25, 0.5),
  whirl({ pen }, sign) {
    const [angle, length] = [angleTo(sign.to, sign), distanceBetween(sign, sign.to)];
    pen.arc('fade-lime', circle(sign.to, length + sign.radius), 2 * sign.radius, 0.16, angle - 1.6, 1.6);
    pen.arc('beam-lime', circle(sign.to, length + sign.radius), 0.4, 0.7, angle - 1.2, 1.2);
    for (let along = CHAIN_LINK; along < length - sign.radius; along += CHAIN_LINK)
      pen.arc('bar-lime', circle(ahead(sign.to, angle, along), 0.8), 0.4);
  },
  wire({ pen, time }, sign) {
    const alpha = Math.min(1, sign.share / FADING);
    const across = angleTo(sign, sign.to) + FULL_TURN / 4;
    const flicker = time * WIRE.flickersPerSecond;
    pen.line('bar-dark', sign, sign.to, 2 * sign.radius, 0.6 * alpha);
    pen.line('bar-lime', sign, sign.to, 0.3, 0.8 * alpha);
    let from: Point = sign;
    for (let link = 1; link <= WIRE.links; link++) {
      const aside = link < WIRE.links ? WIRE.jitter * noise(link + sign.x, flicker) : 0;
      const to = ahead(between(sign, sign.to, link / WIRE.links), across, aside);
      pen.line('beam-lime', from, to, 0.35, 0.8 * alpha);
      from = to;
    }
    for (const post of [sign, sign.to]) pen.arc('bar-lime', circle(post, 0.9), 0.7, alpha);
  },
};

export function drawSigns(context: DrawContext): void {
  for (const { body = NONE, look, radius, to, share = 1, ...at } of signsOf(context.world)) {
    const index = context.world.bodies.indexOf(body);
    const place = index === NONE ? at : placeOf(context, index);
    const { x, y } = to ?? at;
    // Its other end keeps its bearing, though the body is drawn a little short of where it is.
    const end = { x: x + place.x - at.x, y: y + place.y - at.y };
    PAINTERS[look](context, { ...place, look, radius, to: end, share });
  }
}
