import { printable } from '../formats/wording';

const NUMERIC = /^-?\d[\d.,:/]*$/;

/** Lines of aligned columns. A column that holds numbers is set to the right. */
export function table(rows: readonly (readonly string[])[]): string {
  const columns = (rows[0] ?? []).map((_, column) => ({
    width: rows.reduce((widest, row) => Math.max(widest, row[column].length), 0),
    isNumeric: rows.length > 1 && rows.slice(1).every((row) => NUMERIC.test(row[column])),
  }));
  const lines = rows.map((row) =>
    columns.map(({ width, isNumeric }, column) => {
      const cell = printable(row[column]);
      return isNumeric ? cell.padStart(width) : cell.padEnd(width);
    }),
  );
  return lines.map((cells) => `${cells.join('  ').trimEnd()}\n`).join('');
}
