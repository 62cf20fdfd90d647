import { useEffect, useReducer } from 'preact/hooks';
import type { Input } from '../../input';

/** Redraws a component when the device in use, a label or the selected squad changes. */
export function useInput(input: Input): void {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  useEffect(() => {
    // Catches up with whatever changed between the first drawing and now.
    redraw(undefined);
    return input.subscribe(() => redraw(undefined));
  }, [input]);
}
