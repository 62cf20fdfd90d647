import { computed, signal } from '@preact/signals';
import { leftHalfOf, type Overrides, resolveButtons, resolveKeys } from './bindings';
import type { Assists } from './pilot';

export interface InputSettings extends Assists {
  rumble: boolean;
  keys: Overrides<string>;
  buttons: Overrides<number>;
}

/** The player's settings, and the bindings that follow from them. Both pilots go by the same. */
export class Settings {
  readonly chosen = signal<InputSettings>({
    autoAim: false,
    autoFire: false,
    gripToggle: false,
    rumble: false,
    keys: {},
    buttons: {},
  });
  readonly keys = computed(() => resolveKeys(this.chosen.value.keys));
  readonly leftHalf = computed(() => leftHalfOf(this.keys.value));
  readonly buttons = computed(() => resolveButtons(this.chosen.value.buttons));
}
