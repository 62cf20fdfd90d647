// A pad without the standard mapping lists its triggers, pedals and throttles among its sticks' axes.
// Such a lever rests away from the centre, where it would read as a stick held over for ever.

const THRUST_AXES = 2;
/** A worn stick rests no further out than this. */
const CENTRE = 0.2;
const RELEASED_TRIGGER = -0.9;
/** A trigger only passes through the centre, so an axis that stays there this long is a stick's after all. */
const SETTLING_MILLISECONDS = 1000;

interface Axis {
  isLever: boolean;
  hasMoved: boolean;
  lastOffCentre: number;
}

export class UnknownLayout {
  private readonly axes: Axis[] = [];

  /** The readings in the standard order: thrust's two, and then the aim's if the pad has them. */
  sticksOf(readings: readonly number[], now: number): number[] {
    readings.forEach((reading, index) => this.observe(index, reading, now));
    const isStick = (index: number): boolean => !this.axes[index].isLever;
    const thrust = readings.slice(0, THRUST_AXES).map((reading, index) => (isStick(index) ? reading : 0));
    const aim = readings.filter((_, index) => index >= THRUST_AXES && isStick(index));
    return aim.length < 2 ? thrust : [...thrust, ...aim];
  }

  private observe(index: number, reading: number, now: number): void {
    const offCentre = Math.abs(reading) > CENTRE;
    const axis = (this.axes[index] ??= { isLever: offCentre, hasMoved: false, lastOffCentre: now });
    // Some browsers report a trigger as 0 until it is first touched, when it leaps to its end.
    if (!axis.hasMoved && index >= THRUST_AXES && reading < RELEASED_TRIGGER) axis.isLever = true;
    axis.hasMoved ||= reading !== 0;
    if (offCentre) axis.lastOffCentre = now;
    else if (now - axis.lastOffCentre >= SETTLING_MILLISECONDS) axis.isLever = false;
  }
}
