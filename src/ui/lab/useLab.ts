import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Lab } from '../../lab/lab';

export const LabContext = createContext<Lab | null>(null);

/** Redraws the component after each change. As a prop the Lab would not, because it is changed in place. */
export function useLab(): Lab {
  const lab = useContext(LabContext);
  if (!lab) throw new Error('A panel was drawn outside the Lab');
  lab.follow();
  return lab;
}
