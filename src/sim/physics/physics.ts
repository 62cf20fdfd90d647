// The physics module, which stands in for Phaser's Arcade. It knows discs, masses, sides and walls, and
// nothing of teams' rules or lanes. Forces are in motion.ts; this file orders the work on the whole crowd.
import type { Arena, Disc } from '../math/vector';
import { Bodies } from './bodies';
import { Contacts } from './contacts';
import { exchangeMomentum, type Slam } from './momentum';
import { integrate } from './motion';
import { Pairs } from './pairs';
import { holdGround, senseNeighbours } from './queueing';
import { limitDisplacement, pushApart } from './separation';
import { Space } from './space';
import type { PhysicsTuning } from './tuning';
import { Walls } from './walls';

export class Physics {
  readonly bodies: Bodies;
  readonly space: Space;
  readonly pairs: Pairs;
  readonly contacts: Contacts;
  readonly walls: Walls;
  /** This tick's. */
  readonly slams: Slam[] = [];
  /** No body has moved farther than this in this tick. */
  longestMove = 0;

  private readonly unseparatedX: Float64Array;
  private readonly unseparatedY: Float64Array;

  constructor(
    private readonly tuning: PhysicsTuning,
    capacity: number,
    arena: Arena,
    rocks: readonly Disc[],
  ) {
    this.bodies = new Bodies(capacity);
    this.space = new Space(this.bodies, tuning);
    this.pairs = new Pairs(this.bodies, tuning);
    this.contacts = new Contacts(this.bodies);
    this.walls = new Walls(this.bodies, tuning, arena, rocks, this.slams);
    this.unseparatedX = new Float64Array(capacity);
    this.unseparatedY = new Float64Array(capacity);
  }

  integrate(): void {
    this.slams.length = 0;
    integrate(this.bodies);
    this.longestMove = this.walls.confine(this.bodies.previousX, this.bodies.previousY);
  }

  separate(): void {
    const { bodies, pairs, space, tuning, unseparatedX, unseparatedY } = this;
    space.rebuild();
    pairs.gather(space);
    this.contacts.gather(pairs);
    senseNeighbours(bodies, pairs);
    holdGround(bodies, this.contacts);
    exchangeMomentum(bodies, pairs, tuning.SLAM_SPEED, this.slams);

    unseparatedX.set(bodies.x.subarray(0, bodies.count));
    unseparatedY.set(bodies.y.subarray(0, bodies.count));
    for (let pass = 0; pass < tuning.SEPARATION_PASSES; pass++) if (!pushApart(bodies, pairs, tuning)) break;
    space.slack = limitDisplacement(bodies, unseparatedX, unseparatedY, tuning.MAX_SEPARATION_DISPLACEMENT);
    this.walls.confine(unseparatedX, unseparatedY);
    this.longestMove += space.slack;

    this.contacts.repel(tuning.CONTACT_FORCE);
  }
}
