/** A time on both clocks: the wall clock can be set back, and the steady one stops in a suspend. */
export interface Instant {
  wall: number;
  steady: number;
}

export const now = (): Instant => ({ wall: Date.now(), steady: performance.now() });

export const later = ({ wall, steady }: Instant, ms: number): Instant => ({
  wall: wall + ms,
  steady: steady + ms,
});

export const isAfter = (a: Instant, b: Instant): boolean => a.wall > b.wall || a.steady > b.steady;
