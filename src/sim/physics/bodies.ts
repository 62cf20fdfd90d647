// Every solid thing lives in these flat arrays, one column for each property, packed from index 0.
// Removal and re-sorting move bodies about at the end of a tick, so an index is good for one tick only.
// Whatever lasts longer holds a handle.

/** A body's lasting name. A handle of a removed body resolves to NONE. */
export type Handle = number;

/** No body: as an index and as a handle. */
export const NONE = -1;

const SLOT_BITS = 18;
const SLOT_MASK = (1 << SLOT_BITS) - 1;
/** Handles stay below 2^30, where engines store integers without allocating. */
const HANDLE_MASK = (1 << 30) - 1;
export const MOST_BODIES = 1 << SLOT_BITS;

/** Bodies on one side are friends, bodies on different sides are hostile, and this side is neither. */
export const NO_SIDE = 0;

/** When two bodies press on each other, the less firm gives way entirely. Equals share by mass. */
export const Firmness = { Ordinary: 0, Braced: 1, Unyielding: 2, Fixed: 3 } as const;

export const Flag = {
  /** An ordinary member of the one big crowd, all on one side, which needs no pair-by-pair rules. */
  Crowd: 1 << 0,
  /** Dead but still flying: it carries momentum into others, and neither pushes nor is pushed. */
  Limp: 1 << 1,
  /** A piece of a jointed body. Such pieces slide over each other, or a chain would knot. */
  Jointed: 1 << 7,
  /** The rest belong to the rules. Physics reads them only to know who may doze. */
  Hunts: 1 << 2,
  Passive: 1 << 3,
  Invulnerable: 1 << 4,
  Elite: 1 << 5,
  Held: 1 << 6,
} as const;

export function isHunting(flags: number): boolean {
  return (flags & (Flag.Hunts | Flag.Passive | Flag.Held)) === Flag.Hunts;
}

type Column = Float64Array | Int32Array | Uint16Array | Uint8Array;
interface ColumnType<Type extends Column> {
  new (buffer: ArrayBuffer, offset: number, length: number): Type;
  BYTES_PER_ELEMENT: number;
}

/** Large arrays all begin at the start of a page, and would then contend for the same few lines of the cache. */
const BYTES_BETWEEN_STARTS = 192;

export interface BodyShape {
  x: number;
  y: number;
  radius: number;
  mass: number;
  drag: number;
  side: number;
  layer: number;
}

export class Bodies {
  count = 0;
  lastSerial = 0;

  readonly x: Float64Array;
  readonly y: Float64Array;
  /** Where the body began this tick, for sweeps and for the view's interpolation. */
  readonly previousX: Float64Array;
  readonly previousY: Float64Array;
  readonly velocityX: Float64Array;
  readonly velocityY: Float64Array;
  readonly accelerationX: Float64Array;
  readonly accelerationY: Float64Array;
  readonly mass: Float64Array;
  readonly radius: Float64Array;
  readonly drag: Float64Array;
  /** The unit vector it faces along. */
  readonly headingX: Float64Array;
  readonly headingY: Float64Array;
  /** How blocked the way ahead is, and how far to one side the blockers lie. See queueing.ts. */
  readonly load: Float64Array;
  readonly lean: Float64Array;
  /** 1 while it dozes, and 1 if it has been disturbed since the last beat. See dozing.ts. */
  readonly dozing: Uint8Array;
  readonly alert: Uint8Array;
  /** Ticks for which a blow keeps it from steering. */
  readonly stagger: Uint8Array;
  readonly side: Uint8Array;
  readonly firmness: Uint8Array;
  readonly flags: Uint8Array;
  /** One bit that says what it is, and the bits of the layers it passes through. */
  readonly layer: Uint16Array;
  readonly passes: Uint16Array;
  readonly handle: Int32Array;
  /** Counts up in spawn order, and is never reused. */
  readonly serial: Int32Array;

  // Carried for the rules, so that a swarm body needs no object of its own.
  readonly kind: Uint16Array;
  readonly health: Float64Array;
  readonly maximumHealth: Float64Array;
  readonly speed: Float64Array;
  /** Multiplies the damage it deals; 0 is harmless. */
  readonly power: Float64Array;
  /** The tick from which it can bite again. */
  readonly biteTick: Int32Array;
  /** The tick on which it was last hurt, or 0. */
  readonly hurtTick: Int32Array;
  /** What set it flying, for as long as it is staggered. */
  readonly impetus: Uint8Array;

  private readonly columns: Column[] = [];
  /** The same in two lists, since a loop over both sorts would allocate each fraction that it copied. */
  private readonly fractional: Float64Array[];
  private readonly whole: Column[];
  private readonly spare: Float64Array;
  private readonly indexOfSlot: Int32Array;
  private readonly freedHandles: Handle[] = [];

  constructor(readonly capacity: number) {
    const column = <Type extends Column>(type: ColumnType<Type>): Type => {
      const offset = this.columns.length * BYTES_BETWEEN_STARTS;
      const created = new type(new ArrayBuffer(offset + capacity * type.BYTES_PER_ELEMENT), offset, capacity);
      this.columns.push(created);
      return created;
    };
    this.x = column(Float64Array);
    this.y = column(Float64Array);
    this.previousX = column(Float64Array);
    this.previousY = column(Float64Array);
    this.velocityX = column(Float64Array);
    this.velocityY = column(Float64Array);
    this.accelerationX = column(Float64Array);
    this.accelerationY = column(Float64Array);
    this.mass = column(Float64Array);
    this.radius = column(Float64Array);
    this.drag = column(Float64Array);
    this.headingX = column(Float64Array);
    this.headingY = column(Float64Array);
    this.load = column(Float64Array);
    this.lean = column(Float64Array);
    this.dozing = column(Uint8Array);
    this.alert = column(Uint8Array);
    this.stagger = column(Uint8Array);
    this.side = column(Uint8Array);
    this.firmness = column(Uint8Array);
    this.flags = column(Uint8Array);
    this.layer = column(Uint16Array);
    this.passes = column(Uint16Array);
    this.handle = column(Int32Array);
    this.serial = column(Int32Array);
    this.kind = column(Uint16Array);
    this.health = column(Float64Array);
    this.maximumHealth = column(Float64Array);
    this.speed = column(Float64Array);
    this.power = column(Float64Array);
    this.biteTick = column(Int32Array);
    this.hurtTick = column(Int32Array);
    this.impetus = column(Uint8Array);
    this.fractional = this.columns.filter((each) => each instanceof Float64Array);
    this.whole = this.columns.filter((each) => !(each instanceof Float64Array));
    this.spare = new Float64Array(capacity);
    this.indexOfSlot = new Int32Array(capacity).fill(NONE);
  }

  /** Returns the new body's index, or NONE when the arrays are full. */
  add(shape: BodyShape): number {
    if (this.count === this.capacity) return NONE;
    const index = this.count++;
    for (const column of this.columns) column[index] = 0;
    const freed = this.freedHandles.pop();
    // A reused slot moves on a generation, which is what makes its old handles stale.
    this.handle[index] = freed === undefined ? index : (freed + MOST_BODIES) & HANDLE_MASK;
    this.indexOfSlot[this.handle[index] & SLOT_MASK] = index;
    this.serial[index] = ++this.lastSerial;
    this.place(index, shape.x, shape.y);
    this.radius[index] = shape.radius;
    this.mass[index] = shape.mass;
    this.drag[index] = shape.drag;
    this.side[index] = shape.side;
    this.layer[index] = shape.layer;
    this.headingX[index] = 1;
    return index;
  }

  /** Moves a body without it travelling through what lies between. */
  place(index: number, x: number, y: number): void {
    this.x[index] = this.previousX[index] = x;
    this.y[index] = this.previousY[index] = y;
    this.wake(index);
  }

  /** A dozer is awake from the next binning on. */
  wake(index: number): void {
    this.alert[index] = 1;
  }

  indexOf(handle: Handle): number {
    if (handle === NONE) return NONE;
    const index = this.indexOfSlot[handle & SLOT_MASK];
    return index !== NONE && this.handle[index] === handle ? index : NONE;
  }

  /** Fills the gap with the last body, whose index therefore changes. */
  remove(index: number): void {
    const removed = this.handle[index];
    const last = --this.count;
    for (const column of this.fractional) column[index] = column[last];
    for (const column of this.whole) column[index] = column[last];
    this.indexOfSlot[this.handle[index] & SLOT_MASK] = index;
    this.indexOfSlot[removed & SLOT_MASK] = NONE;
    this.freedHandles.push(removed);
  }

  state(): unknown {
    return [this.columns.map((column) => column.subarray(0, this.count)), this.freedHandles, this.lastSerial];
  }

  /** Rearranges every column so that the body now at `order[n]` comes to index `n`. */
  reorder(order: Int32Array): void {
    const { count, spare } = this;
    for (const column of this.columns) {
      spare.set(column.subarray(0, count));
      for (let index = 0; index < count; index++) column[index] = spare[order[index]];
    }
    for (let index = 0; index < count; index++) this.indexOfSlot[this.handle[index] & SLOT_MASK] = index;
  }
}
