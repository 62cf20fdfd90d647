import { useEffect, useState } from 'preact/hooks';
import { dailySeed } from '../../app/plan';

/** One timer set for midnight would run late after the device has slept. */
const CHECK_MILLISECONDS = 1000;

/** Today's seed. The component is redrawn when the date changes. */
export function useDailySeed(): number {
  const [seed, setSeed] = useState(() => dailySeed(new Date()));
  useEffect(() => {
    const timer = setInterval(() => setSeed(dailySeed(new Date())), CHECK_MILLISECONDS);
    return () => clearInterval(timer);
  }, []);
  return seed;
}
