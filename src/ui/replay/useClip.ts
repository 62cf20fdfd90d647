import { useLayoutEffect, useState } from 'preact/hooks';
import { download } from '../../app/files';
import { messageOf } from '../../app/notices';
import type { Filming, Studio } from '../../app/replay/filming';
import type { Replay } from '../../app/replay/replay';
import type { Moment } from '../../history/moment';
import { useShell } from '../useShell';

function fileNameOf(moment: Moment): string {
  return `breakline-${moment.type === 'throw' ? `throw-of-${moment.kills}` : 'last-moments'}.mp4`;
}

interface Clip {
  /** Null unless one is being made. */
  filming: Filming | null;
  save: () => void;
  cancel: () => void;
}

/** Saves the replay as a video. Leaving the screen cancels that. */
export function useClip(replay: Replay, mark: Studio['mark']): Clip {
  const shell = useShell();
  const { notices } = shell.game;
  const [filming, setFilming] = useState<Filming | null>(null);
  useLayoutEffect(() => () => filming?.cancel(), [filming]);

  async function save(): Promise<void> {
    const name = fileNameOf(replay.moment);
    const started = shell.film(replay, mark);
    setFilming(started);
    try {
      const file = await started.run();
      if (!file) return;
      download(name, file);
      notices.post(`Saved ${name}.`, 'news');
    } catch (error) {
      notices.post(`The clip was not saved: ${messageOf(error)}.`);
    } finally {
      setFilming((present) => (present === started ? null : present));
    }
  }
  return { filming, save: () => void save(), cancel: () => setFilming(null) };
}
