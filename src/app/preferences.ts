import type { Settings } from '../formats/save';
import type { ViewOptions } from '../view/renderer';

const reducedMotion = (): boolean => matchMedia('(prefers-reduced-motion: reduce)').matches;

/** Shake and flash follow the system's preference until the player sets them. */
export function viewOptions({ effects, shake, flash, highContrast }: Settings): ViewOptions {
  const unset = reducedMotion() ? 0 : 1;
  return { effects, highContrast, shake: shake ?? unset, flash: flash ?? unset };
}

/** Sets the hooks that theme.css reads. */
export function stylePage(settings: Settings): void {
  const { dataset, style } = document.documentElement;
  style.setProperty('--text-scale', String(settings.textSize));
  dataset.contrast = settings.highContrast ? 'high' : 'normal';
  dataset.motion = reducedMotion() ? 'reduced' : 'full';
}
