import { checkInteger } from '../options.js';

/** Where a provider keeps the requests that it has answered. Its nodes share one. */
export interface ReplayMemory {
  /**
   * Holds `key` (43 ASCII characters) for at least `ttlSeconds`, in one atomic step.
   *
   * - `fresh`: it was not held, and now is. Of calls that race with one key, on any nodes, at most
   *   one gets this.
   * - `seen`: it is held already, whether or not there is room.
   * - `full`: it is not held, and there is no room. Nothing is stored, and no live key is dropped.
   *
   * A rejection refuses the request, as `full` does.
   */
  remember(key: string, ttlSeconds: number): Promise<'fresh' | 'seen' | 'full'>;
}

/** A replay memory for one process. */
export function createReplayMemory({ capacity = 500_000 } = {}): ReplayMemory {
  checkInteger(capacity, 'capacity', 1, 2 ** 23);
  const held = new Set<string>();
  const byLastSecond = new Map<number, string[]>();
  let sweptAt = 0;

  function sweep(now: number): void {
    sweptAt = now;
    for (const [lastSecond, keys] of byLastSecond) {
      if (lastSecond >= now) continue;
      for (const key of keys) held.delete(key);
      byLastSecond.delete(lastSecond);
    }
  }

  return {
    async remember(key, ttlSeconds) {
      // The clock that judges timestamps: if it is set back, keys are held that much longer.
      const now = Math.floor(Date.now() / 1000);
      if (now !== sweptAt) sweep(now);
      if (held.has(key)) return 'seen';
      if (held.size >= capacity) return 'full';

      held.add(key);
      const lastSecond = now + Math.ceil(ttlSeconds);
      const keys = byLastSecond.get(lastSecond);
      if (keys) keys.push(key);
      else byLastSecond.set(lastSecond, [key]);
      return 'fresh';
    },
  };
}
