import type { ButtonHTMLAttributes, JSX } from 'preact';
import type { Shell } from '../../app/shell';
import { useShell } from '../useShell';

interface Props extends Omit<ButtonHTMLAttributes<HTMLButtonElement>, 'disabled'> {
  onPress: () => void;
  /** It can still take the focus, and so explain itself. */
  unavailable?: boolean;
  /** Deaf for the moment; see useGuard. */
  guarded?: boolean;
  /** Takes the focus when its screen opens. */
  first?: boolean;
  /** Key codes that press it, separated by spaces. */
  keys?: string;
  sound?: Parameters<Shell['cue']>[0];
}

export function Button(props: Props): JSX.Element {
  const { onPress, unavailable, guarded, first, keys, sound = 'confirm', ...rest } = props;
  const { cue } = useShell();
  return (
    <button
      type="button"
      class="button"
      aria-disabled={unavailable || guarded}
      data-guarded={guarded}
      data-default={first}
      data-key={keys}
      onClick={(event) => {
        if (guarded) return;
        // Safari does not focus a button that is clicked.
        event.currentTarget.focus({ preventScroll: true });
        cue(unavailable ? 'refuse' : sound);
        if (!unavailable) onPress();
      }}
      {...rest}
    />
  );
}

/** A keyboard shortcut, which the theme shows only while a keyboard is in use. */
export function Shortcut({ code }: { code: string }): JSX.Element {
  const { input } = useShell();
  return (
    <kbd class="shortcut" aria-hidden="true">
      {input.labelOf(code)}
    </kbd>
  );
}
