import type { JSX } from 'preact';
import { exportSave } from '../../app/files';
import { useShell } from '../useShell';
import { Button } from '../widgets/Button';
import './saveWarning.css';

export const TEMPORARY_SAVE =
  'On this site, your browser forgets your progress when it closes. Export it, and import it next time.';

/** Shown between runs, where the browser keeps the save only until it closes. */
export function SaveWarning({ guarded }: { guarded?: boolean }): JSX.Element | null {
  const { game } = useShell();
  if (!game.store.isTemporary) return null;
  return (
    <div class="save-warning panel">
      <p>{TEMPORARY_SAVE}</p>
      <Button class="button small" guarded={guarded} onPress={() => exportSave(game)}>
        Export save
      </Button>
    </div>
  );
}
