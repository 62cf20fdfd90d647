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
  return [
    <input ref={field} type="file" accept={accept} hidden onChange={onChange} />,
    () => field.current?.click(),
  ];
}
