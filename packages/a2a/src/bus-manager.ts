import type { TaskState } from '@a2a-js/sdk';
import type {
  ExecutionEventBus,
  ExecutionEventBusManager,
  ServerCallContext,
} from '@a2a-js/sdk/server';
import { GatedBus } from './bus.js';
import type { Callers } from './callers.js';

/** Gives each call a `GatedBus` of its own onto a task's bus. */
export class GatedBusManager implements ExecutionEventBusManager {
  readonly #manager: ExecutionEventBusManager;
  readonly #callers: Callers;

  constructor(manager: ExecutionEventBusManager, callers: Callers) {
    this.#manager = manager;
    this.#callers = callers;
  }

  createOrGetByTaskId(taskId: string, context: ServerCallContext): ExecutionEventBus {
    const open = () => this.#manager.createOrGetByTaskId(taskId, context);
    return new GatedBus(open, () => this.#callers.of(context));
  }

  getByTaskId(taskId: string, context: ServerCallContext): ExecutionEventBus | undefined {
    const shared = this.#manager.getByTaskId(taskId, context);
    if (!shared) return undefined;
    const bus = new GatedBus(
      () => shared,
      () => this.#callers.of(context),
    );
    bus.watch();
    return bus;
  }

  settleByTaskId(
    taskId: string,
    bus: ExecutionEventBus,
    lastState: TaskState | undefined,
    context: ServerCallContext,
  ): boolean {
    const { shared } = bus as GatedBus;
    if (shared) return this.#manager.settleByTaskId?.(taskId, shared, lastState, context) ?? false;
    // The gate answered this call by itself, and the task goes on undisturbed.
    bus.finished();
    return true;
  }

  cleanupByTaskId(taskId: string, context: ServerCallContext): void {
    this.#manager.cleanupByTaskId(taskId, context);
  }
}
