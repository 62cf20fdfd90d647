// What a player can ask for, and which keys and buttons ask for it. The action ids are stored in saves.

export const SQUAD_ACTIONS = ['squad1', 'squad2', 'squad3', 'squad4'] as const;
export const ACTIONS = [
  'up',
  'left',
  'down',
  'right',
  'fire',
  'dash',
  'grip',
  'rally',
  'build',
  'drop',
  ...SQUAD_ACTIONS,
  'previousSquad',
  'nextSquad',
  'pause',
] as const;
export type Action = (typeof ACTIONS)[number];

/** A code is a key's position (`KeyW`), a mouse button (`Mouse0`) or a gamepad button's number. */
export type Bindings<Code> = Record<Action, Code[]>;
/** The actions that differ from the defaults, as a save holds them. */
export type Overrides<Code> = Record<string, Code[]>;

export const BINDINGS_PER_ACTION = 2;

export const DEFAULT_KEYS: Bindings<string> = {
  up: ['KeyW', 'ArrowUp'],
  left: ['KeyA', 'ArrowLeft'],
  down: ['KeyS', 'ArrowDown'],
  right: ['KeyD', 'ArrowRight'],
  fire: ['Mouse0'],
  dash: ['Space'],
  // Not the right Shift, which turns on Windows' Filter Keys when it is held.
  grip: ['Mouse2', 'ShiftLeft'],
  rally: ['KeyQ'],
  build: ['KeyF'],
  drop: ['KeyE'],
  squad1: ['Digit1'],
  squad2: ['Digit2'],
  squad3: ['Digit3'],
  squad4: ['Digit4'],
  previousSquad: [],
  nextSquad: [],
  pause: ['KeyP'],
};

/** The right half of a keyboard that two pilots share. */
export const SECOND_KEYS: Bindings<string> = {
  ...(Object.fromEntries(ACTIONS.map((action) => [action, [] as string[]])) as Bindings<string>),
  up: ['ArrowUp'],
  left: ['ArrowLeft'],
  down: ['ArrowDown'],
  right: ['ArrowRight'],
  dash: ['Slash'],
  grip: ['Period'],
  rally: ['Comma'],
  build: ['KeyL'],
  drop: ['KeyM'],
  nextSquad: ['KeyN'],
};

/** Buttons of the standard gamepad layout. */
export const PAD = {
  south: 0,
  east: 1,
  west: 2,
  north: 3,
  leftBumper: 4,
  rightBumper: 5,
  leftTrigger: 6,
  rightTrigger: 7,
  start: 9,
  up: 12,
  down: 13,
  left: 14,
  right: 15,
} as const;

export const DEFAULT_BUTTONS: Bindings<number> = {
  up: [],
  left: [],
  down: [],
  right: [],
  fire: [],
  dash: [PAD.rightBumper, PAD.rightTrigger],
  grip: [PAD.leftTrigger],
  rally: [PAD.west],
  build: [PAD.north],
  drop: [PAD.leftBumper],
  squad1: [],
  squad2: [],
  squad3: [],
  squad4: [],
  previousSquad: [PAD.left, PAD.up],
  nextSquad: [PAD.right, PAD.down],
  pause: [PAD.start],
};

/** A save may be older than these actions, and have given their defaults to others. They then take spares. */
const LATER_ACTIONS: readonly Action[] = ['grip', 'rally', 'build'];
/** Handiest first, and more than the other actions can hold. R is left out, since it rerolls. */
const SPARE_KEYS = [
  ...Array.from('FGCVXZTBEQWASDHYNJUMKILOP', (letter) => `Key${letter}`),
  ...Array.from('567890', (digit) => `Digit${digit}`),
];
/** Shoulders, which leave the thumbs on the sticks, then face buttons, stick clicks, View and the D-pad. */
const SPARE_BUTTONS = [4, 6, 5, 7, 3, 2, 1, 0, 10, 11, 8, 12, 13, 14, 15];

/** Escape always pauses, Tab leaves the game, and the rest start browser shortcuts such as Ctrl+W. */
export function isReservedKey(code: string): boolean {
  return /^(|Unidentified|Escape|Tab|F\d+|(Control|Alt|Meta|OS)(Left|Right))$/.test(code);
}

/** Keys that move the focus, press a button, pick a card or reroll. In a menu they do that, whatever they are bound to. */
export function isMenuKey(code: string): boolean {
  return /^(Arrow\w+|Space|(Numpad)?Enter|(Digit|Numpad)\d|KeyR)$/.test(code);
}

/** Lays overrides on the defaults. A code serves one action, and the player's choice beats a default. */
function resolve<Code>(defaults: Bindings<Code>, spares: Code[], overrides: Overrides<Code>): Bindings<Code> {
  const bindings = { ...defaults };
  const taken = new Set<Code>();
  const claim = (code: Code): boolean => !taken.has(code) && Boolean(taken.add(code));
  for (const action of ACTIONS) {
    if (action in overrides) bindings[action] = overrides[action].filter(claim);
  }
  for (const action of ACTIONS) {
    if (!(action in overrides)) bindings[action] = defaults[action].filter(claim);
  }
  for (const action of LATER_ACTIONS) {
    // The last default is the one that needs no mouse.
    if (action in overrides || bindings[action].at(-1) === defaults[action].at(-1)) continue;
    const spare = spares.find(claim);
    if (spare !== undefined) bindings[action].push(spare);
  }
  return bindings;
}

export function resolveKeys(overrides: Overrides<string>): Bindings<string> {
  return resolve(DEFAULT_KEYS, SPARE_KEYS, overrides);
}

/** What is left of the first pilot's keys beside `SECOND_KEYS`. An action that loses them all goes back to its default. */
export function leftHalfOf(keys: Bindings<string>): Bindings<string> {
  const kept = ACTIONS.flatMap((action) => {
    const codes = keys[action].filter((code) => !actionOf(SECOND_KEYS, code));
    return codes.length > 0 || keys[action].length === 0 ? [[action, codes]] : [];
  });
  const resolved = resolveKeys(Object.fromEntries(kept));
  for (const action of ACTIONS)
    resolved[action] = resolved[action].filter((code) => !actionOf(SECOND_KEYS, code));
  return resolved;
}

export function resolveButtons(overrides: Overrides<number>): Bindings<number> {
  return resolve(DEFAULT_BUTTONS, SPARE_BUTTONS, overrides);
}

export function overridesOf<Code>(defaults: Bindings<Code>, bindings: Bindings<Code>): Overrides<Code> {
  const changed = ACTIONS.filter((action) => bindings[action].join() !== defaults[action].join());
  return Object.fromEntries(changed.map((action) => [action, bindings[action]]));
}

export function actionOf<Code>(bindings: Bindings<Code>, code: Code): Action | undefined {
  return ACTIONS.find((action) => bindings[action].includes(code));
}

/** Puts a code in one of an action's slots. Whatever had that code gets the one it displaces, if any. */
export function rebind<Code>(
  bindings: Bindings<Code>,
  action: Action,
  slot: number,
  code: Code,
): Bindings<Code> {
  const displaced = bindings[action].slice(slot, slot + 1);
  const swap = (bound: Code): Code[] =>
    bound === code ? displaced : displaced.includes(bound) ? [code] : [bound];
  const result = { ...bindings };
  for (const other of ACTIONS) result[other] = bindings[other].flatMap(swap);
  if (displaced.length === 0) result[action].push(code);
  return result;
}

export function unbind<Code>(bindings: Bindings<Code>, action: Action, slot: number): Bindings<Code> {
  return { ...bindings, [action]: bindings[action].filter((_, index) => index !== slot) };
}
