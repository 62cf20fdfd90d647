import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Shell } from '../app/shell';

export const ShellContext = createContext<Shell | null>(null);

export function useShell(): Shell {
  const shell = useContext(ShellContext);
  if (!shell) throw new Error('A menu was drawn outside App');
  return shell;
}
