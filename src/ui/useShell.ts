import { createContext } from 'preact';
import { useContext, useLayoutEffect, useReducer } from 'preact/hooks';
import type { Changes } from '../app/changes';
import type { Shell } from '../app/shell';

export const ShellContext = createContext<Shell | null>(null);

export function useShell(): Shell {
  const shell = useContext(ShellContext);
  if (!shell) throw new Error('A menu was drawn outside App');
  return shell;
}

/** Redraws the component on each change. */
export function useChanges(changes: Changes): void {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  useLayoutEffect(() => changes.subscribe(() => redraw(undefined)), [changes]);
}
