import type { JSX } from 'preact';
import type { History } from '../../history/history';
import { useShell } from '../useShell';
import { Button, Shortcut } from '../widgets/Button';

/** Leads from the result to its replay, if it has one. */
export function ReplayButton({
  history,
  guarded,
}: {
  history: History;
  guarded: boolean;
}): JSX.Element | null {
  const { game } = useShell();
  if (history.moments.length === 0) return null;
  return (
    <Button keys="KeyV" guarded={guarded} onPress={() => game.open('replay')}>
      Replay <Shortcut code="KeyV" />
    </Button>
  );
}
