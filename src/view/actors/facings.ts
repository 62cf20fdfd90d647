import { catchUp } from '../easing';

const TURN_LAG_SECONDS = 0.07;

/** A heading can snap round in one tick; the sprite turns smoothly after it. */
export class Facings {
  private readonly angles = new WeakMap<object, number>();

  turn(owner: object, wanted: number, seconds: number): number {
    const last = this.angles.get(owner) ?? wanted;
    const gap = Math.atan2(Math.sin(wanted - last), Math.cos(wanted - last));
    const angle = last + gap * catchUp(seconds, TURN_LAG_SECONDS);
    this.angles.set(owner, angle);
    return angle;
  }
}
