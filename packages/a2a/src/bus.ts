// One call's view of a task's event bus, which the SDK shares among all calls on that task.
import { EventEmitter } from 'node:events';
import { TaskState } from '@a2a-js/sdk';
import type { AgentExecutionEvent, ExecutionEventBus } from '@a2a-js/sdk/server';
import { detach, IN_PROCESS, type Recipient, release, withoutMessage } from '@acp-gate/core/http';
import { claimsError } from '@acp-gate/core/internal';

const UNHANDLED = new Set<TaskState | undefined>([
  TaskState.TASK_STATE_FAILED,
  TaskState.TASK_STATE_REJECTED,
  TaskState.TASK_STATE_AUTH_REQUIRED,
]);

/** The party that each event with envelopes in it was released to. */
const recipients = new WeakMap<AgentExecutionEvent, string | undefined>();

// Not a WeakMap: its values would keep each whole request alive until a major collection.
const WORKERS = Symbol('workers');

/** A task's bus, with who is behind each call that has run the executor on it. */
type SharedBus = ExecutionEventBus & { [WORKERS]?: Worker[] };

type Worker = () => Promise<Pick<Recipient, 'party'>>;

/** The SDK's map of buses outlives its entries, so a bus should not lead to a whole delivery. */
const workerOf =
  ({ party }: Recipient): Worker =>
  async () => ({ party });

function reportsFailure({ kind, data }: AgentExecutionEvent): boolean {
  if (kind === 'artifactUpdate') return false;
  if (kind !== 'message' && UNHANDLED.has(data.status?.state)) return true;
  const message = kind === 'message' ? data : data.status?.message;
  return !!message?.parts?.some((part) => claimsError(IN_PROCESS.dataOf({ ...part })));
}

async function worksOnlyFor(shared: SharedBus, { party }: Recipient): Promise<boolean> {
  const callers = await Promise.all((shared[WORKERS] ?? []).map((identify) => identify()));
  return callers.length > 0 && callers.every((caller) => caller.party === party);
}

/** Until it joins, what is published stays with this call. After that it passes the gate. */
export class GatedBus extends EventEmitter implements ExecutionEventBus {
  shared: ExecutionEventBus | undefined;
  /** The kind of the first event that this call published. */
  opening: AgentExecutionEvent['kind'] | undefined;
  /** Settles once everything published so far is on the shared bus. Undefined if it is already. */
  pending: Promise<void> | undefined;

  readonly #open: () => ExecutionEventBus;
  readonly #identify: () => Promise<Recipient>;
  #recipient: Recipient | undefined;
  #watching = false;

  constructor(open: () => ExecutionEventBus, identify: () => Promise<Recipient>) {
    super();
    this.#open = open;
    this.#identify = identify;
  }

  /** Joins for a call that runs the executor. In a `followUp`, the task may be another party's. */
  work({ followUp, recipient }: { followUp: boolean; recipient?: Recipient }): void {
    this.#recipient = recipient;
    if (followUp) void this.#recipientOf();
    const shared = this.#join();
    const worker = recipient ? workerOf(recipient) : () => this.#recipientOf();
    shared[WORKERS] = [...(shared[WORKERS] ?? []), worker];
  }

  /** Joins for a call that subscribes to a task, or cancels it. */
  watch(): void {
    this.#watching = true;
    void this.#recipientOf();
    this.#join();
  }

  #join(): SharedBus {
    const shared = this.#open();
    this.shared = shared;
    const onEvent = (event: AgentExecutionEvent) => this.emit('event', this.#shown(event));
    const onFinished = () => this.emit('finished');
    shared.on('event', onEvent).on('finished', onFinished);
    this.on('removeListener', () => {
      if (this.listenerCount('event') === 0)
        shared.off('event', onEvent).off('finished', onFinished);
    });
    return shared;
  }

  publish(event: AgentExecutionEvent): void {
    const { shared } = this;
    if (!shared) {
      this.emit('event', event);
      return;
    }

    this.opening ??= event.kind;
    const failed = this.#recipient?.admission && reportsFailure(event);
    const { value, slots, misplaced } = detach(event, IN_PROCESS);
    if (!this.pending && !failed && slots.length === 0 && !misplaced) {
      shared.publish(value);
      return;
    }

    // The host may change the event once this call has returned.
    const detached = detach(structuredClone(event), IN_PROCESS);
    this.#enqueue(async () => {
      const recipient = await this.#recipientOf();
      // `cancelTask` is not told who is calling, so it writes for whoever the task has worked for.
      const isNew = !this.#watching || (await worksOnlyFor(shared, recipient));
      const released = await release(detached, recipient, () => isNew);
      if (detached.slots.length > 0) recipients.set(released, recipient.party);
      if (failed) await recipient.admission?.finish('failed');
      shared.publish(released);
    });
  }

  finished(): void {
    const { shared } = this;
    if (!shared) this.emit('finished');
    else if (this.pending) this.#enqueue(() => shared.finished());
    else shared.finished();
  }

  #shown(event: AgentExecutionEvent): AgentExecutionEvent {
    if (!recipients.has(event)) return event;
    const to = this.#recipient;
    return to?.secure && to.party === recipients.get(event)
      ? event
      : detach(event, IN_PROCESS).value;
  }

  async #recipientOf(): Promise<Recipient> {
    this.#recipient ??= await this.#identify();
    return this.#recipient;
  }

  #enqueue(step: () => unknown): void {
    const last = (this.pending ?? Promise.resolve())
      .then(step)
      .catch((error) => {
        this.#recipient?.boundary.settings.logger.error(
          `acp-gate: an event was lost: ${withoutMessage(error)}`,
        );
      })
      .then(() => {
        if (this.pending === last) this.pending = undefined;
      });
    this.pending = last;
  }
}
