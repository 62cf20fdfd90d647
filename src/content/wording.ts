// How cards write numbers.

/** Rounded, which also hides the error in sums such as 3 × 0.4. */
export function figure(value: number, places = 2): string {
  return String(Number(value.toFixed(places)));
}

export function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

const NUMBER = /([+−×]?\d+(?:\.\d+)?%?)/;

/** Two wordings of one rule as one, in which each number that differs reads "20 → 40". */
export function beforeAndAfter(before: string, after: string): string {
  const earlier = before.split(NUMBER);
  const isChanged = (part: string, index: number): boolean => index % 2 === 1 && part !== earlier[index];
  return after
    .split(NUMBER)
    .map((part, index) => (isChanged(part, index) ? `${earlier[index]} → ${part}` : part))
    .join('');
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}
