// The names printed on keys and buttons.

const KEY_NAMES: Record<string, string> = {
  Mouse0: 'Left click',
  Mouse1: 'Middle click',
  Mouse2: 'Right click',
  Escape: 'Esc',
  ArrowUp: '↑',
  ArrowLeft: '←',
  ArrowDown: '↓',
  ArrowRight: '→',
  Space: 'Space',
};

const US_PUNCTUATION: Record<string, string> = {
  Backquote: '`',
  Minus: '-',
  Equal: '=',
  BracketLeft: '[',
  BracketRight: ']',
  Backslash: '\\',
  Semicolon: ';',
  Quote: "'",
  Comma: ',',
  Period: '.',
  Slash: '/',
};

/** `layout` holds the characters that positions are known to type. The rest are named as on a US keyboard. */
export function keyLabel(code: string, layout: ReadonlyMap<string, string>): string {
  if (Object.hasOwn(KEY_NAMES, code)) return KEY_NAMES[code];
  // AZERTY needs Shift for digits, but they are still what a player looks for on the key.
  if (code.startsWith('Digit')) return code.slice('Digit'.length);
  if (code.startsWith('Numpad')) return `Num ${code.slice('Numpad'.length)}`;
  const typed = layout.get(code);
  // The capital of ß is two letters.
  if (typed) return typed.toUpperCase().length === 1 ? typed.toUpperCase() : typed;
  if (Object.hasOwn(US_PUNCTUATION, code)) return US_PUNCTUATION[code];
  return code
    .replace(/^Key/, '')
    .replace(/^(.+)(Left|Right)$/, '$2$1')
    .replace(/([a-z])([A-Z])/g, '$1 $2');
}

const D_PAD = ['D-pad ↑', 'D-pad ↓', 'D-pad ←', 'D-pad →'];
const XBOX = ['A', 'B', 'X', 'Y', 'LB', 'RB', 'LT', 'RT', 'View', 'Start', 'LS', 'RS', ...D_PAD];
const PLAYSTATION = ['✕', '○', '□', '△', 'L1', 'R1', 'L2', 'R2', 'Share', 'Options', 'L3', 'R3', ...D_PAD];
const NINTENDO = ['B', 'A', 'Y', 'X', 'L', 'R', 'ZL', 'ZR', '−', '+', 'LS', 'RS', ...D_PAD];

/** Browsers put the maker's USB vendor number in a pad's id: 054c is Sony and 057e is Nintendo. */
export function buttonLabel(button: number, padId: string): string {
  const isSony = /\b0?54c\b|dualshock|dualsense/i.test(padId);
  const isNintendo = /\b0?57e\b|joy-con|pro controller/i.test(padId);
  const names = isSony ? PLAYSTATION : isNintendo ? NINTENDO : XBOX;
  return names[button] ?? `Button ${button}`;
}
