import { partnerFor } from '../../app/partner';
import type { Plan } from '../../app/plan';
import { useShell } from '../useShell';

/** Words to follow a ship's name, which say who would fly beside it in a mode. Empty if nobody would. */
export function useCompany(mode: Plan['mode']): string {
  const { game, input } = useShell();
  const partner = partnerFor({ mode }, game.store.save, input.second.hasJoined);
  if (!partner) return '';
  return partner === 'person' ? ' · Two pilots' : ' · Wingmate';
}
