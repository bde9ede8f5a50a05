let turn: Promise<void> | undefined;

/**
 * Resolves once the sockets that are ready have been read. The requests that wait for it then
 * take each step together, while that step's code is in the processor's cache.
 */
export function nextTurn(): Promise<void> {
  turn ??= new Promise((resolve) =>
    setImmediate(() => {
      turn = undefined;
      resolve();
    }),
  );
  return turn;
}
