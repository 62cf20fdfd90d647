import { useContext, useLayoutEffect } from 'preact/hooks';
import type { Lobby } from '../../input';
import { useShell } from '../useShell';
import { Covered } from '../widgets/Screen';

/** Lets a second pilot join for as long as the component's screen is on top. */
export function useLobby(lobby: Lobby): void {
  const { input } = useShell();
  const covered = useContext(Covered);
  useLayoutEffect(() => {
    if (covered) return undefined;
    input.lobby = lobby;
    return () => void (input.lobby = null);
  });
}
