// The kinds of effect. Everything passes through the budget or the flash limiter, and all chance
// comes from a generator of its own, so none of it can touch the simulation.
import { FULL_TURN, type Point, Random } from '../../sim/read';
import { sees, type Viewport } from '../camera';
import { mix } from '../easing';
import type { Colour, Glow } from '../sprites/colours';
import { angleOf } from '../sprites/pen';
import type { Sheet } from '../sprites/sheet';
import type { ViewOptions } from '../renderer';
import { Budget } from './budget';
import type { FlashLimiter } from './flashLimiter';
import { Particles, type Emission } from './particles';
import { Shake } from './shake';
import { ScreenFlash } from './screenFlash';
import { type WaveForm, Waves } from './waves';

export interface Spray {
  count: number;
  speed: number;
  /** Without one it goes every way. */
  direction?: Point;
  /** Radians to either side of the direction. */
  spread?: number;
  size?: number;
  delay?: number;
  /** Not thinned under load: for the death of a boss, a pylon, the Core or the ship. */
  essential?: boolean;
}

/** The ship's own blasts come all the time, so their light is fainter. */
const OWN_FLARE = 0.6;
const GLOW_SPRITE_RADIUS = 10;
/** A glow is bright over about this share of its disc. */
const BRIGHT_SHARE = 0.3;
/** Ripples start a while apart, or they would blur into one glow, and flash more than three times a second. */
const RIPPLE = { gapSeconds: 0.35, life: 0.42, leastReach: 14, mostReach: 30, leastStrength: 0.75 };
const OFF_SCREEN_MARGIN = 12;

export class Effects {
  readonly particles = new Particles();
  readonly waves = new Waves();
  /** What swells the swarm as it passes: every shock ring, and the unseen rings of shoves. */
  readonly ripples = new Waves();
  readonly shake = new Shake();
  readonly screenFlash = new ScreenFlash();
  readonly random = new Random(1);
  private readonly budget = new Budget();
  /** Grows with each slam and drains, so that a chain builds. */
  slamChain = 0;
  private sinceRipple = Infinity;
  private readonly pendingFlashes: (() => void)[] = [];

  constructor(
    private readonly sheet: Sheet,
    private readonly view: Viewport,
    private readonly options: Readonly<ViewOptions>,
    private readonly limiter: FlashLimiter,
  ) {}

  advance(seconds: number): void {
    this.particles.advance(seconds);
    this.budget.advance(seconds);
    this.waves.advance(seconds);
    this.ripples.advance(seconds);
    this.sinceRipple += seconds;
    this.shake.advance(seconds);
    this.screenFlash.advance(seconds);
    this.slamChain *= Math.exp(-seconds * 2.5);
    this.showPendingFlashes();
  }

  sees(at: Point, radius = 0): boolean {
    return sees(this.view, at.x, at.y, radius + OFF_SCREEN_MARGIN);
  }

  /** One sprite, which is dropped under load. */
  emitIfRoom(name: string, at: Point, emission: Emission): void {
    if (this.budgeted(1, at) > 0) this.particles.emit(this.sheet.sprite(name), at, emission);
  }

  /** One sprite that matters enough to be kept under load. */
  emit(name: string, at: Point, emission: Emission): void {
    if (this.options.effects > 0) this.particles.emit(this.sheet.sprite(name), at, emission);
  }

  sparks(colour: Glow, at: Point, spray: Spray): void {
    const sprite = this.sheet.sprite(`spark-${colour}`);
    const { size = 1, delay } = spray;
    for (let left = this.countFor(spray, at); left > 0; left--) {
      const { angle, velocity } = this.launch(spray);
      const life = this.random.between(0.18, 0.4) * Math.sqrt(size);
      this.particles.emit(sprite, at, { life, from: size, to: 0.2, velocity, angle, drag: 5 / size, delay });
    }
  }

  /** Pieces that fly on with the `momentum` of what broke. */
  debris(names: readonly string[], at: Point, momentum: Point, spray: Spray): void {
    const { random } = this;
    for (let left = this.countFor(spray, at); left > 0; left--) {
      const { angle, velocity } = this.launch(spray);
      const size = (spray.size ?? 1) * random.between(0.8, 1.4);
      this.particles.emit(this.sheet.sprite(random.pick(names)), at, {
        life: random.between(0.45, 0.9) * Math.sqrt(size),
        from: size,
        to: size * 0.3,
        velocity: { x: velocity.x + momentum.x, y: velocity.y + momentum.y },
        drag: 2.2,
        angle,
        spin: random.between(-12, 12),
        delay: spray.delay,
      });
    }
  }

  /** A burst of light. */
  flare(colour: Glow, at: Point, radius: number, life: number): void {
    const { flash, effects } = this.options;
    if (flash === 0 || effects === 0 || !this.sees(at, radius)) return;
    if (!this.mayFlash(Math.PI * radius * radius * BRIGHT_SHARE)) return;
    const to = radius / GLOW_SPRITE_RADIUS;
    this.particles.emit(this.sheet.sprite(`glow-${colour}`), at, {
      life,
      from: to * 0.6,
      to,
      alpha: flash * (colour === 'violet' ? OWN_FLARE : 1),
    });
  }

  /** A shock ring. Rings show where a blast reached, so they remain, fainter, with effects or flashes off. */
  wave(colour: Colour, { x, y }: Point, reach: number, life: number, strength = 1, delay = 0): void {
    if (!this.sees({ x, y }, reach * 1.7)) return;
    const level = 0.4 + 0.6 * Math.min(this.options.effects, this.options.flash);
    const wave = { x, y, colour, reach, life, strength: strength * level, age: -delay };
    this.waves.add(wave);
    this.ripples.add({ ...wave });
  }

  /** A ring that is only an arc, or that closes. It does not swell the crowd. */
  partWave(colour: Colour, { x, y }: Point, reach: number, life: number, form: WaveForm): void {
    const strength = Math.min(this.options.effects, this.options.flash) * 0.6 + 0.4;
    if (this.sees({ x, y }, reach)) this.waves.add({ x, y, colour, reach, life, strength, age: 0, form });
  }

  /** A shove running on through the crowd. `force` is from 0 to 1. */
  ripple({ x, y }: Point, force: number): void {
    if (this.sinceRipple < RIPPLE.gapSeconds || !this.sees({ x, y })) return;
    this.sinceRipple = 0;
    const reach = mix(RIPPLE.leastReach, RIPPLE.mostReach, force);
    const strength = mix(RIPPLE.leastStrength, 1, force) * this.options.effects;
    this.ripples.add({ x, y, colour: 'magenta', reach, life: RIPPLE.life, strength, age: 0 });
  }

  /** Lights the whole screen, or its edges. */
  flashScreen(kind: keyof ScreenFlash['levels'], strength: number): void {
    if (this.limiter.allow(1)) this.screenFlash.levels[kind] = strength * this.options.flash;
  }

  /** For a flash that must not be dropped: if the limiter refuses it now, it is shown as soon as it may be. */
  whenFlashAllowed(light: () => void): void {
    this.pendingFlashes.push(light);
    this.showPendingFlashes();
  }

  /** Shakes the view, if the cause is in sight. */
  jolt(at: Point, amount: number, ceiling = 1): void {
    if (this.sees(at)) this.shake.add(amount, ceiling);
  }

  /** `area` is in square world units. */
  mayFlash(area: number): boolean {
    return this.limiter.allow(area / (this.view.width * this.view.height));
  }

  private showPendingFlashes(): void {
    if (this.pendingFlashes.length === 0 || !this.limiter.allow(1)) return;
    for (const light of this.pendingFlashes.splice(0)) light();
  }

  private countFor({ count, essential }: Spray, at: Point): number {
    return essential ? Math.round(count * this.options.effects) : this.budgeted(count, at);
  }

  private budgeted(wanted: number, at: Point): number {
    if (!this.sees(at)) return 0;
    return this.budget.grant(wanted * this.options.effects, at, this.particles.count, this.random.next());
  }

  private launch({ direction, spread = 0.6, speed }: Spray): { angle: number; velocity: Point } {
    const angle = direction
      ? angleOf(direction) + this.random.between(-spread, spread)
      : this.random.next() * FULL_TURN;
    const pace = speed * this.random.between(0.35, 1);
    return { angle, velocity: { x: Math.cos(angle) * pace, y: Math.sin(angle) * pace } };
  }
}
