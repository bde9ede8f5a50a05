// The inbound gate: the host's executor runs only for what the gate admits, or what is not ACP.
import { TaskState } from '@a2a-js/sdk';
import {
  AgentEvent,
  type AgentExecutionEvent,
  type AgentExecutor,
  type ExecutionEventBus,
  type RequestContext,
} from '@a2a-js/sdk/server';
import { EXTENSION_URI } from '@acp-gate/core';
import {
  type Answer,
  carriedByMessage,
  HOST_FAILED,
  IN_PROCESS,
  nextTurn,
  UNIDENTIFIED,
  withoutMessage,
} from '@acp-gate/core/http';
import type { Admission } from '@acp-gate/core/internal';
import { GatedBus } from './bus.js';
import type { Callers } from './callers.js';
import { setDelivery } from './delivery.js';
import { Holds } from './holds.js';
import { answerMessage, turnedAway } from './message.js';
import type { GatedTaskStore } from './task-store.js';

const NO_TLS = 'ACP travels over TLS only. Call this agent at its https address.';

export class GatedExecutor implements AgentExecutor {
  readonly #executor: AgentExecutor;
  readonly #tasks: GatedTaskStore;
  readonly #callers: Callers;
  readonly #holds = new Holds();

  constructor(executor: AgentExecutor, tasks: GatedTaskStore, callers: Callers) {
    this.#executor = executor;
    this.#tasks = tasks;
    this.#callers = callers;
  }

  execute(request: RequestContext, bus: ExecutionEventBus): Promise<void> {
    const gating = this.#gate(request, bus);
    return request.task ? gating.finally(() => this.#holds.release(request)) : gating;
  }

  async cancelTask(taskId: string, bus: ExecutionEventBus): Promise<void> {
    await this.#holds.on(taskId);
    await this.#executor.cancelTask(taskId, bus);
  }

  async #gate(request: RequestContext, given: ExecutionEventBus): Promise<void> {
    const { context } = request;
    const bus =
      given instanceof GatedBus
        ? given
        : new GatedBus(
            () => given,
            () => this.#callers.of(context),
          );
    const outer = this.#callers.takeOver(request);
    if (outer) return this.#deliver(request, bus, outer);

    const extended = !!context.requestedExtensions?.includes(EXTENSION_URI);
    const carried = carriedByMessage(request.request, request.userMessage, IN_PROCESS, extended);
    if (carried.ok && !carried.value) {
      // A follow-up must not wait, or a later call on its task could overtake it.
      if (!request.task) await nextTurn();
      bus.work({ followUp: !!request.task });
      return this.#run(request, bus);
    }

    if (extended) context.addActivatedExtension(EXTENSION_URI);
    if (!carried.ok)
      return given.publish(AgentEvent.message(answerMessage(carried.error, request)));
    const { document, index = 0 } = carried.value ?? {};
    const outcome = await this.#admit(document, request);
    if ('kind' in outcome) return given.publish(outcome);

    const part = request.userMessage.parts[index];
    if (part) part.content = { $case: 'data', value: outcome.delivery.envelope };
    return this.#deliver(request, bus, outcome);
  }

  /** The admission, or else the event to answer with. */
  async #admit(
    document: unknown,
    request: RequestContext,
  ): Promise<Admission | AgentExecutionEvent> {
    const answer = (value: Answer) => AgentEvent.message(answerMessage(value, request));
    const turnAway = (state: TaskState, why: string) =>
      AgentEvent.task(turnedAway(state, why, request));

    const { boundary, party, secure, rejected } = await this.#callers.of(request.context);
    if (!secure) return turnAway(TaskState.TASK_STATE_REJECTED, NO_TLS);
    // Not across `identify` or `onEnvelope`: the host's code may stall, or itself cancel the task.
    if (request.task && !boundary.settings.onEnvelope) this.#holds.take(request);
    await nextTurn();
    const decision = rejected ? null : await boundary.admit(document, { party, transport: 'a2a' });
    switch (decision?.type) {
      case 'refused':
        return answer(decision.error);
      case 'answered':
        return answer(decision.answer);
      case 'admitted':
        return decision.admission;
      default:
        return turnAway(TaskState.TASK_STATE_AUTH_REQUIRED, UNIDENTIFIED);
    }
  }

  async #deliver(request: RequestContext, bus: GatedBus, admission: Admission): Promise<void> {
    const { boundary } = this.#callers;
    const { delivery } = admission;
    setDelivery(request, delivery);
    try {
      const recipient = { boundary, party: delivery.party, secure: true, admission };
      bus.work({ followUp: !!request.task, recipient });
      await this.#run(request, bus);
      // The SDK answers an error for an executor that has published nothing.
      if (bus.opening) void admission.finish('handled');
      else await admission.finish('failed');
    } catch (error) {
      boundary.settings.logger.error(
        `acp-gate: the executor threw, so the sender will retry: ${withoutMessage(error)}`,
      );
      await admission.finish('failed');
      publishFailure(request, bus);
      await bus.pending;
    }
  }

  async #run(request: RequestContext, bus: GatedBus): Promise<void> {
    try {
      if (request.task) await this.#tasks.saveFollowUp(request);
      const running = this.#executor.execute(request, bus);
      this.#holds.release(request);
      await running;
    } finally {
      // The SDK closes the bus as soon as this returns.
      while (bus.pending) await bus.pending;
    }
  }
}

/** In place of the SDK's own report, which shows the caller the text of the exception. */
function publishFailure(request: RequestContext, bus: GatedBus): void {
  const { task, taskId, contextId } = request;
  const message = answerMessage(HOST_FAILED, request);
  if (!task && !bus.opening) {
    bus.publish(AgentEvent.message(message));
    return;
  }

  if (task && !bus.opening) bus.publish(AgentEvent.task(task));
  const status = {
    state: TaskState.TASK_STATE_FAILED,
    message: { ...message, taskId },
    timestamp: new Date().toISOString(),
  };
  bus.publish(AgentEvent.statusUpdate({ taskId, contextId, status, metadata: undefined }));
}
