import { useLayoutEffect } from 'preact/hooks';
import type { Input } from '../../input';
import { LEFT_CLICK, mouseCode } from '../../input/mouse';
import { swallow } from '../../input/page';

/** Every pad button can be bound, so none is left to cancel with: waiting does. */
export const CAPTURE_SECONDS = 6;

/**
 * While `waiting` is set, hands over the next key, mouse button or pad button, or null if the player gives up.
 * A left click or a tap is too easily made by accident to be an answer: outside `.rebind-choices`, it gives up.
 */
export function useCapture(
  input: Input,
  waiting: object | null,
  onCapture: (code: string | number | null) => void,
): void {
  useLayoutEffect(() => {
    if (!waiting) return undefined;
    const onPointerDown = ({ pointerType, button }: PointerEvent): void => {
      const code = mouseCode(button);
      if (pointerType === 'mouse' && code !== LEFT_CLICK) onCapture(code);
    };
    const onClick = (event: MouseEvent): void => {
      if (event.target instanceof Element && event.target.closest('.rebind-choices')) return;
      swallow(event);
      onCapture(null);
    };
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    addEventListener('pointerdown', onPointerDown, options);
    addEventListener('click', onClick, options);
    input.interceptor = (code) => onCapture(code === 'Escape' ? null : code);
    const timer = setTimeout(() => onCapture(null), CAPTURE_SECONDS * 1000);
    return () => {
      input.interceptor = null;
      listening.abort();
      clearTimeout(timer);
    };
  }, [input, waiting]);
}
