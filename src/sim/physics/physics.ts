// The physics module, which stands in for Phaser's Arcade. It knows discs, masses, sides and walls, and
// nothing of teams' rules or lanes. Forces are in motion.ts; this file orders the work on the whole crowd.
import type { Terrain } from '../terrain/terrain';
import { Bodies } from './bodies';
import { Contacts } from './contacts';
import { senseCrowd } from './crowd';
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
    terrain: Terrain,
  ) {
    this.bodies = new Bodies(capacity);
    this.space = new Space(this.bodies, tuning);
    this.pairs = new Pairs(this.bodies, tuning);
    this.contacts = new Contacts(this.bodies);
    this.walls = new Walls(this.bodies, tuning, terrain, this.slams);
    this.unseparatedX = new Float64Array(capacity);
    this.unseparatedY = new Float64Array(capacity);
  }

  integrate(): void {
    this.slams.length = 0;
    this.longestMove = integrate(this.bodies, this.walls);
  }

  separate(): void {
    const { bodies, pairs, tuning } = this;
    this.space.rebuild();
    this.meetNeighbours();
    exchangeMomentum(bodies, pairs, tuning.SLAM_SPEED, this.slams);
    this.mendOverlaps();
    this.contacts.repel(tuning.CONTACT_FORCE);
  }

  /** Lists the pairs and contacts, and tells each body how blocked its way is. */
  meetNeighbours(): void {
    const { bodies, pairs, space, contacts } = this;
    bodies.load.fill(0, 0, bodies.count);
    bodies.lean.fill(0, 0, bodies.count);
    pairs.clear();
    senseCrowd(bodies, space.grids[0], pairs, this.tuning.ENEMY_SEPARATION_RADIUS);
    pairs.gatherOthers(space);
    senseNeighbours(bodies, pairs);
    contacts.gather(pairs);
    holdGround(bodies, contacts);
  }

  private mendOverlaps(): void {
    const { bodies, pairs, space, tuning, walls, unseparatedX, unseparatedY } = this;
    unseparatedX.set(bodies.x.subarray(0, bodies.count));
    unseparatedY.set(bodies.y.subarray(0, bodies.count));
    let passes = 0;
    while (passes < tuning.SEPARATION_PASSES && pushApart(bodies, pairs, tuning)) passes++;
    if (passes === 0) return;
    space.slack = limitDisplacement(
      bodies,
      walls,
      unseparatedX,
      unseparatedY,
      tuning.MAX_SEPARATION_DISPLACEMENT,
    );
    this.longestMove += space.slack;
  }
}
