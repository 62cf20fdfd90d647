// The physics module, which stands in for Phaser's Arcade. It knows discs, masses, sides and walls, and
// nothing of teams' rules or lanes. Forces are in motion.ts; this file orders the work on the whole crowd.
import type { Terrain } from '../terrain/terrain';
import { Bodies } from './bodies';
import { Contacts } from './contacts';
import { senseCrowd, senseDozers } from './crowd';
import { isBeat, wakeBeforeMeeting, WAKING_MOVE, WAKING_PUSH } from './dozing';
import { exchangeMomentum, type Slam } from './momentum';
import { integrate } from './motion';
import { Pairs } from './pairs';
import { holdGround, senseNeighbours } from './queueing';
import { mendOverlaps } from './separation';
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
  }

  integrate(): void {
    this.slams.length = 0;
    this.longestMove = integrate(this.bodies, this.walls);
  }

  separate(tick: number): void {
    const { bodies, pairs, space, walls, tuning } = this;
    if (isBeat(tick)) space.binDozers();
    else
      space.largeDozers.drift = space.dozers.drift += Math.min(this.longestMove, WAKING_MOVE) + WAKING_PUSH;
    if (isBeat(tick - 1) && space.dozers.count > 0) wakeBeforeMeeting(bodies, pairs);
    space.rebuild();
    this.meetNeighbours(isBeat(tick));
    exchangeMomentum(bodies, pairs, tuning.SLAM_SPEED, this.slams);
    space.slack = mendOverlaps(bodies, pairs, walls, tuning);
    this.longestMove += space.slack;
    this.contacts.repel(tuning.CONTACT_FORCE);
  }

  /** Lists the pairs and contacts, and tells each body how blocked its way is. Dozers meet only on the beat. */
  meetNeighbours(onBeat = false): void {
    const { bodies, pairs, space, contacts } = this;
    const spacing = this.tuning.ENEMY_SEPARATION_RADIUS;
    bodies.load.fill(0, 0, bodies.count);
    bodies.lean.fill(0, 0, bodies.count);
    pairs.clear();
    if (onBeat && space.dozers.count > 0) senseCrowd(bodies, space.dozers, pairs, spacing);
    else {
      senseCrowd(bodies, space.crowd, pairs, spacing);
      if (space.dozers.count > 0) senseDozers(bodies, space, pairs, spacing);
    }
    pairs.gatherOthers(space, onBeat);
    senseNeighbours(bodies, pairs);
    contacts.gather(pairs);
    holdGround(bodies, contacts);
  }
}
