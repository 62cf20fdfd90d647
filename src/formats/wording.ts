// The phrases that refusals are built from.
import { distance } from 'fastest-levenshtein';

const LONGEST_QUOTE = 40;
const LONGEST_LIST = 20;

/** Someone else's text, with nothing in it that a terminal would obey. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Cf}]/gu, '\uFFFD');
}

export function quote(text: string, longest = LONGEST_QUOTE): string {
  const shown = text.length > longest ? `${text.slice(0, longest)}…` : text;
  return printable(JSON.stringify(shown));
}

/** 50000 as `50,000`, whatever the locale. */
export function figure(value: number): string {
  return Number.isInteger(value) ? String(value).replace(/\B(?=(\d{3})+$)/g, ',') : String(value);
}

export function describeValue(value: unknown): string {
  if (typeof value === 'string') return quote(value);
  if (Array.isArray(value)) return `a list of ${figure(value.length)}`;
  if (typeof value === 'function') return 'a function';
  return typeof value === 'object' && value !== null ? 'an object' : String(value);
}

/** A name without its case, spaces, hyphens and underscores, however its accents are encoded. */
export function plainName(name: string): string {
  return name
    .normalize()
    .toLowerCase()
    .replace(/[\s_-]/g, '');
}

/** Letters typed in the wrong order are one slip, which an edit distance would count as two or more. */
function slipsBetween(one: string, other: string): number {
  if (one === other) return 0;
  return [...one].sort().join('') === [...other].sort().join('') ? 1 : distance(one, other);
}

/** The known word that `word` is probably a slip for: the nearest with at most a third of it wrong. */
export function likelyMeant(word: string, known: readonly string[]): string | undefined {
  const typed = plainName(word.slice(0, LONGEST_QUOTE));
  let meant: string | undefined;
  let fewest = Infinity;
  for (const candidate of known) {
    const plain = plainName(candidate.slice(0, LONGEST_QUOTE));
    const slips = slipsBetween(typed, plain);
    if (slips < fewest && slips <= plain.length / 3) [meant, fewest] = [candidate, slips];
  }
  return meant;
}

/** `unknown kind "chasr"; did you mean "chaser"?`, or the choices when none is near. */
export function unknownWord(noun: string, word: string, known: readonly string[]): string {
  const complaint = `unknown ${noun} ${quote(word)}`;
  const look = word.normalize('NFKC');
  const twin = known.find((candidate) => candidate.normalize('NFKC') === look);
  if (twin !== undefined)
    return `${complaint}; it only looks like ${quote(twin)}, as an accent, a space or a letter is encoded differently`;
  const meant = likelyMeant(word, known);
  if (meant !== undefined) return `${complaint}; did you mean ${quote(meant)}?`;
  if (known.length === 0) return `${complaint}; none is defined`;
  const choices = known
    .slice(0, LONGEST_LIST)
    .map((choice) => quote(choice))
    .join(', ');
  return `${complaint}; expected one of ${choices}${known.length > LONGEST_LIST ? ', …' : ''}`;
}
