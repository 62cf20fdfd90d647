// For the manual's generated figures.
import { format, resolveConfig } from 'prettier';

export function table(head: readonly string[], rows: readonly (readonly (string | number)[])[]) {
  return [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

/** As the lint would have it in that file. */
export async function tidy(markdown: string, filepath: string) {
  return format(markdown, { ...(await resolveConfig(filepath)), filepath });
}
