// Puts the big moments into words, so that nothing is told by sound or colour alone.
import {
  BUILD_SLOT,
  byId,
  type Deed,
  type EventOf,
  type GameEvent,
  Layer,
  plansOf,
  type Run,
  type Sector,
  ticksIn,
  timeBonusOf,
} from '../../sim/read';
import { whole } from '../words';

export interface Announcement {
  topic: keyof typeof TOPICS;
  tone: 'good' | 'danger';
  title: string;
  detail: string;
}

type Words = Pick<Announcement, 'title' | 'detail'>;

/** A squad that could not be dropped. */
export interface Refusal {
  slot: number;
  reason: string;
}

/** A higher rank interrupts a lower. After `seconds` it goes, and for `quiet` more it is not repeated. */
const TOPICS = {
  clear: { rank: 5, seconds: 3, quiet: 0 },
  breach: { rank: 5, seconds: 3, quiet: 0 },
  wreck: { rank: 4, seconds: 4, quiet: 0 },
  boss: { rank: 4, seconds: 3, quiet: 0 },
  overtime: { rank: 3, seconds: 4, quiet: 0 },
  nova: { rank: 3, seconds: 2.5, quiet: 20 },
  milestone: { rank: 3, seconds: 2.5, quiet: 0 },
  surge: { rank: 2, seconds: 3.5, quiet: 0 },
  breaker: { rank: 1, seconds: 2.5, quiet: 0 },
  herd: { rank: 2, seconds: 2, quiet: 0 },
  core: { rank: 1, seconds: 2.5, quiet: 15 },
  sector: { rank: 2, seconds: 3, quiet: 0 },
} as const;

/** News that has waited this long behind bigger news is dropped. */
const STALE_TICKS = ticksIn(3.5);
const REFUSAL_TICKS = ticksIn(0.9);

function toGo(title: string): (left: number) => Words {
  return (left) => ({ title, detail: left > 0 ? `${left} to go` : '' });
}

const MILESTONES: Readonly<Record<Deed, (left: number) => Words>> = {
  pylonFall: toGo('Pylon down'),
  wallFall: () => ({ title: 'The wall is down', detail: 'Now get your troops into the gate' }),
  gateFall: () => ({ title: 'The gate falls', detail: '' }),
  bombHalfway: () => ({ title: 'Halfway', detail: 'The bomb cannot be shoved back past here' }),
  bombBlast: () => ({ title: 'Payload delivered', detail: '' }),
  waveHeld: toGo('Wave held'),
  nestChoked: toGo('Nest choked'),
};

/** The headline says what to do, and Pause what a twist does. */
function sectorOpening({ sector: { index, map, route }, mode, content }: Run): Announcement {
  const twist = content.twists.find(({ id }) => id === route.twist);
  const title = mode.survival ? mode.name : `Sector ${index + 1}: ${map.name}`;
  return { topic: 'sector', tone: 'good', title, detail: twist ? `Twist: ${twist.name}` : '' };
}

function clearingTitle({ mode, content, options, customMap }: Run, sector: number): string {
  if (mode.survival) return 'The Flood is beaten';
  const endsCampaign = customMap === null && sector === plansOf(content, options).length - 1;
  return endsCampaign ? 'The campaign is won' : 'Sector clear';
}

function announcementOf(event: GameEvent, run: Run): Announcement | null {
  switch (event.type) {
    case 'sectorClear': {
      const bonus = timeBonusOf(run);
      const detail = bonus > 0 ? `Time bonus ${whole(bonus)}` : '';
      return { topic: 'clear', tone: 'good', title: clearingTitle(run, event.sector), detail };
    }
    case 'breach':
      return { topic: 'breach', tone: 'danger', title: `Breach in the ${event.side}`, detail: '' };
    case 'breakerArrive':
      return {
        topic: 'breaker',
        tone: 'danger',
        title: `Breaker in the ${event.side}`,
        detail: 'Only your ship can reach it',
      };
    case 'bossArrive':
      return {
        topic: 'boss',
        tone: 'danger',
        title: byId(run.content.bosses, event.kind).name,
        detail: 'has left the gate',
      };
    case 'death': {
      const fallen = event.layer === Layer.Ship && run.world.players.find(({ wreck }) => wreck);
      if (!fallen || run.outcome) return null;
      const detail = 'Grip the wreck, and carry it to the Core or to troops';
      return { topic: 'wreck', tone: 'danger', title: `Pilot ${fallen.seat + 1} is down`, detail };
    }
    case 'revive':
      return {
        topic: 'wreck',
        tone: 'good',
        title: `Pilot ${event.seat + 1} flies again`,
        detail: "On half of the rescuer's hull",
      };
    case 'overtime':
      return {
        topic: 'overtime',
        tone: 'danger',
        title: 'Overtime',
        detail: 'The enemy grows. Kills give no levels or score',
      };
    case 'milestone':
      return { topic: 'milestone', tone: 'good', ...MILESTONES[event.deed](event.left) };
    case 'surge':
      return {
        topic: 'surge',
        tone: 'danger',
        title: event.isLast ? 'The last wave' : `Wave ${event.wave}`,
        detail: `${whole(event.size)} are coming${event.from ? ` from ${event.from}` : ''}`,
      };
    case 'herd':
      if (!event.inView) return null;
      return event.shape === 'ring'
        ? { topic: 'herd', tone: 'danger', title: 'A ring is closing', detail: 'Break out by its thin side' }
        : { topic: 'herd', tone: 'danger', title: 'A herd is hatching', detail: '' };
    case 'telegraph':
      if (!event.gapless) return null;
      return { topic: 'nova', tone: 'danger', title: 'Dash through the ring', detail: 'It has no gaps' };
    case 'hit':
      if (event.layer !== Layer.Core) return null;
      return { topic: 'core', tone: 'danger', title: 'Core under attack', detail: '' };
    default:
      return null;
  }
}

function refusalOf({ slot, lacking }: EventOf<'dropRefused'>): Refusal {
  if (lacking > 0) return { slot, reason: `Need ${lacking}` };
  return { slot, reason: slot === BUILD_SLOT ? 'No room' : 'Army full' };
}

/** Keeps time in the run's ticks, so a banner waits through a pause or a level-up. */
export class Announcer {
  private shown: { announcement: Announcement; until: number } | null = null;
  private readonly waiting = new Map<Announcement['topic'], { announcement: Announcement; since: number }>();
  private readonly quietUntil = new Map<Announcement['topic'], number>();
  private refused: { refusal: Refusal; until: number } | null = null;
  private sector: Sector | null = null;

  get banner(): Announcement | null {
    return this.shown?.announcement ?? null;
  }

  get refusal(): Refusal | null {
    return this.refused?.refusal ?? null;
  }

  observe(run: Run, events: readonly GameEvent[]): void {
    const now = run.ticks;
    if (run.sector !== this.sector) {
      this.sector = run.sector;
      this.shown = null;
      this.waiting.clear();
      this.queue(sectorOpening(run), now - run.world.tick);
    }
    if (this.shown && now >= this.shown.until) this.shown = null;
    if (this.refused && now >= this.refused.until) this.refused = null;
    for (const event of events) {
      if (event.type === 'dropRefused') {
        this.refused = { refusal: refusalOf(event), until: now + REFUSAL_TICKS };
      }
      const announcement = announcementOf(event, run);
      if (announcement) this.queue(announcement, now);
    }
    this.showNext(now);
  }

  private queue(announcement: Announcement, since: number): void {
    if (since < (this.quietUntil.get(announcement.topic) ?? 0)) return;
    this.waiting.set(announcement.topic, { announcement, since });
  }

  private showNext(now: number): void {
    const rankOf = ({ announcement }: { announcement: Announcement }): number =>
      TOPICS[announcement.topic].rank;
    const fresh = [...this.waiting.values()].filter(({ since }) => now - since < STALE_TICKS);
    const [next] = fresh.sort((first, second) => rankOf(second) - rankOf(first));
    if (!next || (this.shown && rankOf(next) <= rankOf(this.shown))) return;
    const { announcement } = next;
    const { seconds, quiet } = TOPICS[announcement.topic];
    this.waiting.delete(announcement.topic);
    this.shown = { announcement, until: now + ticksIn(seconds) };
    if (quiet > 0) this.quietUntil.set(announcement.topic, now + ticksIn(seconds + quiet));
  }
}
