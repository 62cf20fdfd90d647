import { signal } from '@preact/signals';

const MOST_SHOWN = 3;

export interface Notice {
  text: string;
  tone: 'news' | 'trouble';
}

/** Short messages shown over any screen. */
export class Notices {
  private readonly list = signal<readonly Notice[]>([]);

  get shown(): readonly Notice[] {
    return this.list.value;
  }

  post(text: string, tone: Notice['tone'] = 'trouble'): void {
    const others = this.shown.filter((notice) => notice.text !== text);
    this.list.value = [...others, { text, tone }].slice(-MOST_SHOWN);
  }

  /** Takes back a notice that is no longer true. */
  withdraw(text: string): void {
    const notice = this.shown.find((each) => each.text === text);
    if (notice) this.dismiss(notice);
  }

  dismiss(notice: Notice): void {
    this.list.value = this.shown.filter((other) => other !== notice);
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
