// An envelope waits for its commit. Its task is held meanwhile, or a cancellation could overtake it.
import type { RequestContext } from '@a2a-js/sdk/server';

export class Holds {
  readonly #byTask = new Map<string, Promise<void>>();
  readonly #releases = new WeakMap<RequestContext, () => void>();

  take(request: RequestContext): void {
    const { taskId } = request;
    const released = new Promise<void>((release) => this.#releases.set(request, release));
    const all: Promise<void> = Promise.all([this.on(taskId), released]).then(() => {
      if (this.#byTask.get(taskId) === all) this.#byTask.delete(taskId);
    });
    this.#byTask.set(taskId, all);
  }

  release(request: RequestContext): void {
    this.#releases.get(request)?.();
  }

  /** Settles once the follow-ups that hold the task now have let go. */
  on(taskId: string): Promise<void> | undefined {
    return this.#byTask.get(taskId);
  }
}
