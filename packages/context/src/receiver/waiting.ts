/** Stops waiting when `signal` aborts, whether or not the work heeds it. */
export function abortable<T>(work: Promise<T>, signal: AbortSignal | undefined): Promise<T> {
  if (!signal) return work;
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal.reason);
    if (signal.aborted) abort();
    signal.addEventListener('abort', abort, { once: true });
    void work.then(resolve, reject).finally(() => signal.removeEventListener('abort', abort));
  });
}

export function within<T>(ms: number, work: Promise<T>, late: () => Error): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(late()), ms);
    void work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

interface Flight<T> {
  result: Promise<T>;
  controller: AbortController;
  waiting: number;
}

/** Runs one piece of work for all who ask for a key at once, and aborts it when the last has left. */
export function createFlights<T>() {
  const flights = new Map<string, Flight<T>>();

  return async (
    key: string,
    work: (signal: AbortSignal) => Promise<T>,
    signal: AbortSignal | undefined,
  ): Promise<T> => {
    let flight = flights.get(key);
    if (!flight) {
      const controller = new AbortController();
      // Begun a moment later, so that it starts after every call of the same tick.
      const result = Promise.resolve(controller.signal).then(work);
      const land = () => controller.signal.aborted || flights.delete(key);
      result.then(land, land);
      flight = { result, controller, waiting: 0 };
      flights.set(key, flight);
    }
    flight.waiting++;
    try {
      return await abortable(flight.result, signal);
    } finally {
      if (--flight.waiting === 0 && flights.get(key) === flight) {
        flights.delete(key);
        flight.controller.abort();
      }
    }
  };
}
