import type { Settings } from '../../formats/save';
import type { Device, Prompt } from '../../input';
import type { Prompt as LessonPrompt } from '../../progress/tutorial';

export interface LessonText {
  /** Shown as key caps before the words. */
  controls: Prompt[];
  words: string;
}

const pressOn = (device: Device): string => (device === 'touch' ? 'Tap' : 'Press');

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

function gripping(device: Device, { autoAim, gripToggle }: Settings): LessonText {
  const press = gripToggle ? pressOn(device) : 'Hold';
  const aimsItself = autoAim || device === 'keyboard' || device === 'touch';
  return {
    controls: ['grip'],
    words: `${press} ${aimsItself ? 'close to' : 'facing'} the swarm to pick it up`,
  };
}

/** After a level-up the ship still has its load, and the player nothing to let go of. */
function throwing(device: Device, { autoAim, gripToggle }: Settings, isGripLatched: boolean): LessonText {
  const release = gripToggle || isGripLatched ? `${pressOn(device)} again` : 'Let go';
  if (device === 'touch') return { controls: ['grip'], words: `${release} to throw. Drag to aim` };
  if (autoAim || device === 'keyboard') return { controls: ['grip'], words: `${release} to throw it` };
  return { controls: ['grip'], words: `Aim at the crowd. ${release} to throw` };
}

export function lessonText(
  { lesson, halfway }: Pick<LessonPrompt, 'lesson' | 'halfway'>,
  device: Device,
  settings: Settings,
  isGripLatched: boolean,
): LessonText {
  switch (lesson) {
    case 'fly':
      return { controls: ['move'], words: device === 'touch' ? 'Drag to fly' : 'Fly' };
    case 'fire':
      return firing(device, settings);
    case 'grip':
      return halfway ? throwing(device, settings, isGripLatched) : gripping(device, settings);
    case 'dash':
      return {
        controls: ['dash'],
        words: device === 'touch' ? 'Tap to cut through the swarm' : 'Dash through the swarm',
      };
    case 'drop':
      return dropping(device);
    case 'rally':
      return {
        controls: ['rally'],
        words: halfway
          ? `${pressOn(device)} again to charge. It routs enemy troops`
          : 'Call your troops into a line. It mends them',
      };
    case 'escort':
      return { controls: [], words: 'Fly with your troops: only they can break a pylon' };
  }
}
