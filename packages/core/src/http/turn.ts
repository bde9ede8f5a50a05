// Requests that arrive together take each step together, while its code is in the processor's cache.

// More would keep the store waiting, and the sockets unread.
const PER_TURN = 16;

// Kept from the start, so that a host's fake timers do not stop every request.
const { setImmediate } = globalThis;

const waiting: (() => void)[] = [];

function takeTurn(): void {
  for (const resume of waiting.splice(0, PER_TURN)) resume();
  if (waiting.length > 0) setImmediate(takeTurn);
}

/** Resolves once the sockets that are ready have been read. */
export const nextTurn = (): Promise<void> =>
  new Promise((resume) => {
    if (waiting.push(resume) === 1) setImmediate(takeTurn);
  });
