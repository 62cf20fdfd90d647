import type { Settings } from '../../formats/save';
import type { Device, Prompt } from '../../input';
import type { LessonId } from '../../progress/tutorial';

export interface LessonText {
  /** Shown as key caps before the words. */
  controls: Prompt[];
  words: string;
}

function firing(device: Device, { autoAim, autoFire }: Pick<Settings, 'autoAim' | 'autoFire'>): LessonText {
  if (device === 'touch') return { controls: ['aim'], words: 'Drag to aim, or let the ship aim itself' };
  if (device === 'gamepad') return { controls: ['aim'], words: 'Aim and fire. Every shot kicks you back' };
  if (device === 'keyboard' || (autoAim && autoFire)) {
    return { controls: [], words: 'Your ship fires by itself. Get in range' };
  }
  if (autoFire) return { controls: ['aim'], words: 'Aim. Every shot kicks you back' };
  return { controls: ['fire'], words: 'Hold to fire. Every shot kicks you back' };
}

function dropping(device: Device): LessonText {
  if (device === 'touch') return { controls: [], words: 'Tap a card to drop a squad on the nearest lane' };
  if (device === 'gamepad') return { controls: ['drop'], words: 'Drop a squad. The D-pad picks which' };
  return { controls: ['squad1'], words: 'Drop a squad on the nearest lane' };
}

export function lessonText(lesson: LessonId, device: Device, settings: Settings): LessonText {
  switch (lesson) {
    case 'fly':
      return { controls: ['move'], words: device === 'touch' ? 'Drag to fly' : 'Fly' };
    case 'fire':
      return firing(device, settings);
    case 'dash':
      return {
        controls: ['dash'],
        words: device === 'touch' ? 'Tap to cut through the swarm' : 'Dash through the swarm',
      };
    case 'drop':
      return dropping(device);
    case 'escort':
      return { controls: [], words: 'Fly with your troops: only they can break a pylon' };
  }
}
