// A task keeps references in place of envelopes, so that no task store outlives consent.
import type { ListTasksRequest, ListTasksResponse, Task } from '@a2a-js/sdk';
import type { RequestContext, ServerCallContext, TaskStore } from '@a2a-js/sdk/server';
import { detach, IN_PROCESS, release } from '@acp-gate/core/http';
import type { Callers } from './callers.js';

export class GatedTaskStore implements TaskStore {
  readonly #store: TaskStore;
  readonly #callers: Callers;
  /** Each task as it was loaded, by which a follow-up is told from any other save. */
  readonly #loaded = new WeakMap<Task, { status: Task['status']; messages: number }>();
  readonly #unsaved = new WeakSet<Task>();

  constructor(store: TaskStore, callers: Callers) {
    this.#store = store;
    this.#callers = callers;
  }

  async load(taskId: string, context: ServerCallContext): Promise<Task | undefined> {
    const stored = await this.#store.load(taskId, context);
    if (!stored) return undefined;
    const task = { ...(await this.#fill(stored, context)) };
    this.#loaded.set(task, { status: task.status, messages: task.history?.length ?? 0 });
    return task;
  }

  async list(params: ListTasksRequest, context: ServerCallContext): Promise<ListTasksResponse> {
    const page = await this.#store.list(params, context);
    return {
      ...page,
      tasks: await Promise.all(page.tasks.map((task) => this.#fill(task, context))),
    };
  }

  async save(task: Task, context: ServerCallContext): Promise<void> {
    const stored = detach(task, IN_PROCESS).value;
    // The SDK answers with this very object, and hands it to the executor.
    task.history = stored.history;

    // The SDK saves a follow-up before the executor runs, so before the gate has decided on it.
    const loaded = this.#loaded.get(task);
    if (loaded && loaded.status === task.status && loaded.messages + 1 === task.history?.length) {
      this.#unsaved.add(task);
      return;
    }
    await this.#store.save(stored, context);
  }

  /** Saves the follow-up that `save` held back, now that it has been let in. */
  async saveFollowUp({ task, context }: RequestContext): Promise<void> {
    if (!task || !this.#unsaved.delete(task)) return;
    const latest = await this.#store.load(task.id, context);
    if (!latest) return;
    const history = [...(latest.history ?? []), ...task.history.slice(-1)];
    await this.#store.save({ ...latest, history }, context);
  }

  async #fill(task: Task, context: ServerCallContext): Promise<Task> {
    this.#callers.takeOverReading(context);
    const detached = detach(task, IN_PROCESS);
    if (detached.slots.length === 0) return detached.value;
    return release(detached, await this.#callers.of(context), () => false);
  }
}
