import { useLayoutEffect } from 'preact/hooks';
import type { Input } from '../../input';
import { mouseCode } from '../../input/mouse';
import { swallow } from '../../input/page';

/** Every pad button can be bound, so none is left to cancel with: waiting does. */
export const CAPTURE_SECONDS = 6;

/** Keeps the press that was captured from also working whatever lies under the pointer. */
function swallowClick(): void {
  addEventListener('click', swallow, { capture: true });
  const stop = (): void => void setTimeout(() => removeEventListener('click', swallow, { capture: true }));
  addEventListener('pointerup', stop, { once: true });
  addEventListener('pointercancel', stop, { once: true });
}

/** While `waiting` is set, hands over the next key, mouse button or pad button, or null if the player gives up. */
export function useCapture(
  input: Input,
  waiting: object | null,
  onCapture: (code: string | number | null) => void,
): void {
  useLayoutEffect(() => {
    if (!waiting) return undefined;
    const onPointerDown = (event: PointerEvent): void => {
      swallow(event);
      if (event.pointerType === 'mouse') swallowClick();
      onCapture(event.pointerType === 'mouse' ? mouseCode(event.button) : null);
    };
    input.interceptor = (code) => onCapture(code === 'Escape' ? null : code);
    addEventListener('pointerdown', onPointerDown, { capture: true });
    const timer = setTimeout(() => onCapture(null), CAPTURE_SECONDS * 1000);
    return () => {
      input.interceptor = null;
      removeEventListener('pointerdown', onPointerDown, { capture: true });
      clearTimeout(timer);
    };
  }, [input, waiting]);
}
