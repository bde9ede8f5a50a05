// libsql aborts the process if its thread is stopped within a call, as `process.exit` would do.
const [IDLE, BUSY, STOPPED] = [0, 1, 2];
const PATIENCE_MS = 10_000;

/** What a thread is doing, in memory that it shares with its parent. */
export type Activity = Int32Array;

const watched = new Set<Activity>();

function stopAll(): void {
  for (const activity of watched) {
    while (Atomics.compareExchange(activity, 0, IDLE, STOPPED) === BUSY) {
      if (Atomics.wait(activity, 0, BUSY, PATIENCE_MS) === 'timed-out') break;
    }
  }
}

/** From now on, the process exits only between the tasks of the thread that is given the result. */
export function watch(): Activity {
  const activity = new Int32Array(new SharedArrayBuffer(4));
  if (watched.add(activity).size === 1) process.on('exit', stopAll);
  return activity;
}

export function unwatch(activity: Activity): void {
  watched.delete(activity);
  if (watched.size === 0) process.off('exit', stopAll);
}

/** Runs a task in the thread, unless the process is exiting. */
export function unlessExiting(activity: Activity, task: () => void): void {
  if (Atomics.compareExchange(activity, 0, IDLE, BUSY) !== IDLE) return;
  try {
    task();
  } finally {
    Atomics.store(activity, 0, IDLE);
    Atomics.notify(activity, 0);
  }
}
