// Keeps the Lab's document in the browser's storage, with the last few fields that it replaced.
import * as v from 'valibot';
import { validateScenario } from '../formats/scenario';
import type { Content } from '../sim/read';
import type { LabDocument, Version } from './document';
import { PRESETS } from './presets';

export interface LabStorage {
  readonly blocked: boolean;
  read: (key: string) => string | null;
  /** False when there is no room. */
  write: (key: string, text: string) => boolean;
}

const KEY = 'breakline:lab';
const MOST_EARLIER_FIELDS = 4;
/** Browsers allow a site 2.5 million characters or more, and the player's save must always fit beside this. */
const MOST_CHARACTERS = 1_500_000;

const storedShape = v.object({
  format: v.literal(1),
  fields: v.array(
    v.object({
      fileName: v.string(),
      preset: v.optional(v.string()),
      isEdited: v.boolean(),
      scenario: v.unknown(),
    }),
  ),
});

function textOf(versions: readonly Version[]): string {
  const fields = versions.map((version) => ({ ...version, preset: version.preset?.id, bytes: undefined }));
  return JSON.stringify({ format: 1, fields });
}

export class Autosave {
  /** What the user must be told, if anything. */
  trouble: string | null = null;
  private lastSeen: string | null = null;

  constructor(
    private readonly content: Content,
    private readonly storage: LabStorage,
  ) {}

  /** The fields stored since this page last looked, the one in hand last. */
  read(): Version[] {
    const text = this.storage.read(KEY);
    if (text === null || text === this.lastSeen) return [];
    this.lastSeen = text;
    try {
      return v.parse(storedShape, JSON.parse(text)).fields.map((field) => ({
        ...field,
        preset: PRESETS.find(({ id }) => id === field.preset),
        scenario: validateScenario(field.scenario, this.content),
      }));
    } catch {
      this.storage.write(`${KEY}:unreadable`, text);
      this.trouble = 'The stored field is damaged or from a newer version, and could not be opened.';
      return [];
    }
  }

  write(document: LabDocument): void {
    // Another tab may have stored its own work, which this write would destroy.
    const othersWork = this.read().filter(({ isEdited }) => isEdited);
    document.inherit(othersWork.slice(-1));
    const fields = [...document.earlierFields.slice(-MOST_EARLIER_FIELDS), document.present];
    const obstacle = this.store(fields);
    this.trouble = obstacle && `${obstacle}, so a reload would lose some work. Save it under File.`;
  }

  /** Returns why not all could be stored, or null. Older fields make way for newer work. */
  private store(fields: readonly Version[]): string | null {
    const text = textOf(fields);
    const isTooLarge = text.length > MOST_CHARACTERS;
    if (!isTooLarge && this.storage.write(KEY, text)) {
      this.lastSeen = text;
      return this.storage.blocked ? 'This browser blocks storage' : null;
    }
    const rest = fields.slice(1);
    if (rest.some(({ isEdited }) => isEdited)) this.store(rest);
    return isTooLarge ? 'Your fields are too large to store' : "This browser's storage is full";
  }
}
