import { Changes } from './changes';

const MOST_SHOWN = 3;

export interface Notice {
  text: string;
  tone: 'news' | 'trouble';
}

/** Short messages shown over any screen. */
export class Notices {
  readonly changes = new Changes();
  shown: readonly Notice[] = [];

  post(text: string, tone: Notice['tone'] = 'trouble'): void {
    this.shown = [...this.shown.filter((notice) => notice.text !== text), { text, tone }].slice(-MOST_SHOWN);
    this.changes.announce();
  }

  /** Takes back a notice that is no longer true. */
  withdraw(text: string): void {
    const notice = this.shown.find((each) => each.text === text);
    if (notice) this.dismiss(notice);
  }

  dismiss(notice: Notice): void {
    this.shown = this.shown.filter((other) => other !== notice);
    this.changes.announce();
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
