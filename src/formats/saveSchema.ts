// The current format. Every object is loose and every id is a plain string, so that whatever a later
// version adds passes through this one unharmed. A field with a default can be added without a new format.
import * as v from 'valibot';
import { type Checkpoint, clamp } from '../sim/read';
import type { Save, Settings } from './saveShape';
import { expected } from './schema';

const finite = v.pipe(v.number(expected('a number')), v.finite(expected('a finite number')));
const amount = v.pipe(finite, v.minValue(0, expected('a number from 0 up')));
const count = v.pipe(amount, v.safeInteger(expected('a whole number')));
const flag = v.boolean(expected('true or false'));
const id = v.string(expected('text'));

/** Valibot would take a list for an object, and so read a damaged save as an empty one. */
const notList = v.custom<object>(
  (value) => typeof value === 'object' && value !== null && !Array.isArray(value),
  expected('an object'),
);

type Schema<Output> = v.GenericSchema<unknown, Output>;
type Fields<Entries extends v.ObjectEntries> = v.InferOutput<v.ObjectSchema<Entries, undefined>>;

function fields<const Entries extends v.ObjectEntries>(entries: Entries): Schema<Fields<Entries>> {
  return v.pipe(v.unknown(), notList, v.looseObject(entries, 'missing; this field is required')) as Schema<
    Fields<Entries>
  >;
}

function table<Value>(value: Schema<Value>): Schema<Record<string, Value>> {
  return v.pipe(v.unknown(), notList, v.record(v.string(), value) as Schema<Record<string, Value>>);
}

function list<Item>(item: Schema<Item>): Schema<Item[]> {
  return v.array(item, expected('a list'));
}

/** A slider beyond its ends is no reason to turn a whole save away. */
function slider(lowest: number, highest: number): Schema<number> {
  return v.pipe(
    finite,
    v.transform((value) => clamp(value, lowest, highest)),
  );
}

const share = slider(0, 1);
const ids = list(id);
const zero = v.optional(amount, 0);

const settings: Schema<Settings> = fields({
  volumes: v.optional(
    fields({ master: v.optional(share, 0.8), music: v.optional(share, 0.7), effects: v.optional(share, 1) }),
    {},
  ),
  muted: v.optional(flag, false),
  gameSpeed: v.optional(slider(0.25, 2), 1),
  autoAim: v.optional(flag, false),
  autoFire: v.optional(flag, false),
  gripToggle: v.optional(flag, false),
  damageAssist: v.optional(share, 1),
  shake: v.nullish(share, null),
  flash: v.nullish(share, null),
  effects: v.optional(share, 1),
  textSize: v.optional(slider(0.75, 2), 1),
  highContrast: v.optional(flag, false),
  rumble: v.optional(flag, true),
  keys: v.optional(table(ids), {}),
  buttons: v.optional(table(list(count)), {}),
});

const hangar = fields({
  ship: v.optional(id, 'vanguard'),
  secondShip: v.optional(id),
  wingmate: v.nullish(id),
  troops: v.optional(ids, ['lancer', 'gunner', 'bulwark', 'medic']),
  kit: v.nullish(id, null),
  curse: v.optional(count, 0),
  tide: v.optional(count, 20_000),
});

const totals = fields({
  runs: zero,
  wins: zero,
  sectors: zero,
  kills: zero,
  slamKills: zero,
  pylons: zero,
  squads: zero,
  salvage: zero,
});

const progress = fields({
  salvage: zero,
  perks: v.optional(table(list(amount)), {}),
  feats: v.optional(ids, []),
  met: v.optional(table(ids), {}),
  totals: v.optional(totals, {}),
  bests: v.optional(
    fields({
      sectors: zero,
      level: zero,
      multiplier: zero,
      evolutions: zero,
      curses: zero,
      floodSeconds: zero,
      throw: zero,
      chargeKills: zero,
    }),
    {},
  ),
  ships: v.optional(table(table(amount)), {}),
  ledger: v.optional(list(fields({ run: amount, credited: totals })), []),
});

const record = fields({
  mode: id,
  division: finite,
  assisted: flag,
  score: amount,
  ticks: count,
  sectorsCleared: count,
  won: flag,
  ship: id,
  secondShip: v.optional(id),
  lost: v.optional(flag),
  run: v.optional(amount),
});

const build = fields({ weapons: list(fields({ id, level: count })), upgrades: table(count) });

const checkpoint: Schema<Checkpoint> = fields({
  options: fields({
    mode: v.picklist(['campaign', 'daily', 'flood'], expected('campaign, daily or flood')),
    seed: finite,
    ship: id,
    secondShip: v.optional(id),
    troops: ids,
    weapons: ids,
    keystones: v.optional(ids),
    kit: v.optional(v.nullable(id)),
    curse: count,
    perks: table(count),
    twists: ids,
    opening: v.optional(v.nullable(id)),
    tide: count,
  }),
  sector: count,
  route: fields({
    map: id,
    twist: v.nullable(id),
    reward: v.nullable(id),
    objective: v.optional(id),
    boss: v.optional(id),
  }),
  build,
  secondBuild: v.optional(build),
  level: count,
  experience: amount,
  rerolls: count,
  score: amount,
  ticks: count,
  tally: fields({
    kills: count,
    slamKills: count,
    pylons: count,
    squads: count,
    bestMultiplier: amount,
    bestThrow: v.optional(count, 0),
    peakSwarm: count,
    killsByKind: table(count),
    killsByCause: v.optional(table(count), {}),
    damageDealt: table(amount),
    damageTaken: table(amount),
    curve: list(fields({ kills: count, front: finite })),
  }),
});

const waitingRun = fields({
  ticket: fields({ id: amount, assisted: flag, wingmate: v.optional(id) }),
  checkpoint,
  crossroads: v.nullish(fields({ map: id, cards: ids, seats: v.optional(list(count)) })),
  sitting: v.optional(amount),
});

export const SAVE_SCHEMA: Schema<Save> = fields({
  format: count,
  settings: v.optional(settings, {}),
  hangar: v.optional(hangar, {}),
  tutorial: v.optional(ids, []),
  // Required, because it is what tells a save from any other file with a `format`.
  progress,
  records: v.optional(list(record), []),
  suspended: v.nullish(waitingRun, null),
});
