// What the Lab's user is making: a scenario, and the versions of it that Undo and Redo move between.
import type { Scenario } from '../sim/read';
import type { Preset } from './presets';

/** Never changed once made, so versions share whatever an edit leaves alone. */
export interface Version {
  readonly scenario: Scenario;
  readonly fileName: string;
  /** The preset that it began as, if it did. */
  readonly preset?: Preset;
  readonly isEdited: boolean;
  /** The opened file, while it holds exactly this scenario. */
  readonly bytes?: Uint8Array;
}

export class LabDocument {
  private readonly past: Version[] = [];
  private future: Version[] = [];
  /** Edited fields that another has taken the place of, oldest first. */
  private readonly replaced = new Set<Version>();
  private gesture: string | null = null;

  /** `settled` hears of each finished change. */
  constructor(
    public present: Version,
    private readonly settled: () => void,
  ) {}

  get scenario(): Scenario {
    return this.present.scenario;
  }

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  /** The replaced fields that Undo still leads back to, oldest first. */
  get earlierFields(): Version[] {
    return [...this.replaced].filter((version) => this.past.includes(version));
  }

  /** Edits that name the same gesture are one step for Undo, until `finish`. */
  edit(gesture: string, change: Partial<Scenario>): void {
    if (gesture !== this.gesture) this.beginStep();
    this.gesture = gesture;
    const scenario = { ...this.scenario, ...change };
    this.present = { ...this.present, scenario, isEdited: true, bytes: undefined };
  }

  finish(): void {
    if (this.gesture !== null) this.settle(this.present);
  }

  replace(version: Version): void {
    if (this.present.isEdited) this.replaced.add(this.present);
    this.beginStep();
    this.settle(version);
  }

  /** Puts fields from another visit or tab at the far end of Undo. */
  inherit(fields: readonly Version[]): void {
    this.past.unshift(...fields);
    for (const field of fields) this.replaced.add(field);
  }

  undo(): void {
    this.travel(this.past, this.future);
  }

  redo(): void {
    this.travel(this.future, this.past);
  }

  private travel(towards: Version[], behind: Version[]): void {
    const version = towards.pop();
    if (!version) return;
    behind.push(this.present);
    this.settle(version);
  }

  private beginStep(): void {
    this.past.push(this.present);
    this.future = [];
  }

  private settle(version: Version): void {
    this.present = version;
    this.gesture = null;
    this.settled();
  }
}
