// Two posts and the field between them, and the lane down which the next wave will come.
import {
  type Dam,
  DAM_FIELD,
  DAM_OVERFLOWING,
  DAM_WAVES,
  FULL_TURN,
  type Point,
  pointOnLane,
} from '../../sim/read';
import { ahead } from '../sprites/pen';
import type { Painter } from './painter';

const STRANDS = 3;
const KINKS = 10;
/** How far a full reservoir bends the field downstream. */
const BOW = 9;
const WARNING = { chevrons: 8, run: 150, speed: 45 };

export const DAM: Painter<Dam> = {
  floor({ pen, world, time }, { lane, distance, wave, pourTick }) {
    if (wave === DAM_WAVES.length || world.tick > pourTick + DAM_WAVES[wave].pourTicks / 4) return;
    for (let chevron = 0; chevron < WARNING.chevrons; chevron++) {
      const come = (time * (WARNING.speed / WARNING.run) + chevron / WARNING.chevrons) % 1;
      const along = distance + DAM_FIELD.depth + WARNING.run * (1 - come);
      const tip = pointOnLane(world.lanes[lane], along, 0);
      for (const side of [-1, 1]) {
        const wing = pointOnLane(world.lanes[lane], along + 7, side * 11);
        pen.line('bar-magenta', tip, wing, 1.5, 0.6 * Math.sin(Math.PI * come));
      }
    }
  },
  top({ pen, world, time }, { site, lane, distance, wave, isPowered, pressure }) {
    const { tangentX, tangentY } = pointOnLane(world.lanes[lane], distance, 0);
    const upstream = Math.atan2(tangentY, tangentX);
    const across = upstream + FULL_TURN / 4;
    const [left, right] = [-1, 1].map((side) => ahead(site, across, side * site.radius));
    const isOn = isPowered && wave < DAM_WAVES.length;
    if (isOn) {
      pen.line('bar-cyan', left, right, DAM_FIELD.depth, 0.16);
      for (let strand = 0; strand < STRANDS; strand++) {
        const kink = (order: number): Point =>
          ahead(
            ahead(left, across, (2 * site.radius * order) / KINKS),
            upstream,
            Math.sin((Math.PI * order) / KINKS) *
              ((strand - 1) * 3 - BOW * pressure + Math.sin(time * 7 + order * 1.9 + strand * 2)),
          );
        for (let order = 0; order < KINKS; order++)
          pen.line(
            pressure < DAM_OVERFLOWING ? 'beam-cyan' : 'beam-red',
            kink(order),
            kink(order + 1),
            0.45,
            0.8,
          );
      }
    } else {
      pen.line('bar-steel', left, right, 0.5, 0.4);
    }
    for (const [post, angle] of [
      [left, across],
      [right, across + FULL_TURN / 2],
    ] as const) {
      pen.glow('cyan', post, 10, isOn ? 0.6 : 0.15);
      pen.stamp('dam-post', post, 1, 1, angle);
    }
  },
};
