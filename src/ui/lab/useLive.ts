import { useEffect, useReducer } from 'preact/hooks';

/** Slow enough to read, and to cost nothing beside the simulation. */
const REFRESH_MILLISECONDS = 200;

/** Redraws a component that shows figures from the running field. */
export function useLive(): void {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  useEffect(() => {
    const timer = setInterval(() => redraw(undefined), REFRESH_MILLISECONDS);
    return () => clearInterval(timer);
  }, []);
}
