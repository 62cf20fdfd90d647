import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';

/** Returns a hidden field to put in the page, and a function that opens the browser's file dialog. */
export function useFilePicker(accept: string, onPick: (file: File) => void): [JSX.Element, () => void] {
  const field = useRef<HTMLInputElement>(null);
  const onChange = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    const file = currentTarget.files?.[0];
    if (file) onPick(file);
    // Otherwise picking the same file again, now mended, would raise no event.
    currentTarget.value = '';
  };
  // Given a filter, iOS greys out files whose extension it does not know, such as .tmj and .tmx.
  const filter = navigator.maxTouchPoints > 0 ? undefined : accept;
  return [
    <input ref={field} type="file" accept={filter} hidden onChange={onChange} />,
    () => field.current?.click(),
  ];
}
