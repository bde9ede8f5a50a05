import type { AgentCard } from '@a2a-js/sdk';
import {
  type AgentExecutor,
  DefaultExecutionEventBusManager,
  DefaultPushNotificationSender,
  type DefaultRequestHandler,
  InMemoryPushNotificationStore,
  type PushNotificationSender,
  type ServerCallContext,
  type TaskStore,
} from '@a2a-js/sdk/server';
import type { Gate } from '@acp-gate/core';
import { detach, type Identify, IN_PROCESS, mountingsOf } from '@acp-gate/core/http';
import { boundaryOf } from '@acp-gate/core/internal';
import { GatedBusManager } from './bus-manager.js';
import { Callers } from './callers.js';
import { declare } from './card.js';
import { GatedExecutor } from './executor.js';
import { GatedTaskStore } from './task-store.js';

type HandlerArguments = ConstructorParameters<typeof DefaultRequestHandler>;

/** Beside `identify`, the other arguments of `DefaultRequestHandler`, under the SDK's names. */
export interface WithAcpOptions {
  /** Gives the caller's party name. By default, the name of the SDK's authenticated user. */
  identify?: Identify<ServerCallContext>;
  eventBusManager?: HandlerArguments[3];
  pushNotificationStore?: HandlerArguments[4];
  pushNotificationSender?: HandlerArguments[5];
  extendedAgentCardProvider?: HandlerArguments[6];
  agentCardSignatureGenerator?: HandlerArguments[7];
  handlerOptions?: HandlerArguments[8];
}

const OPTIONS: readonly string[] = [
  'identify',
  'eventBusManager',
  'pushNotificationStore',
  'pushNotificationSender',
  'extendedAgentCardProvider',
  'agentCardSignatureGenerator',
  'handlerOptions',
] satisfies (keyof WithAcpOptions)[];

const isOptions = (options: object): boolean =>
  !('createOrGetByTaskId' in options) &&
  Object.keys(options).every((name) => OPTIONS.includes(name));

/**
 * Gives all nine arguments of a `DefaultRequestHandler` that speaks ACP, since its bus and its
 * pushes must pass the gate too. Give your own as `options`: none after the spread is read.
 */
export function withAcp(
  gate: Gate,
  card: AgentCard,
  taskStore: TaskStore,
  executor: AgentExecutor,
  options: WithAcpOptions = {},
  ...surplus: never[]
): HandlerArguments {
  const boundary = boundaryOf(gate);
  if (surplus.length > 0 || !isOptions(options)) {
    throw new TypeError(
      `acp-gate: after the executor, withAcp takes one object of options: ${OPTIONS.join(', ')}.`,
    );
  }
  const {
    eventBusManager = new DefaultExecutionEventBusManager(),
    pushNotificationStore = new InMemoryPushNotificationStore(),
    pushNotificationSender = new DefaultPushNotificationSender(pushNotificationStore),
    extendedAgentCardProvider: extended,
  } = options;
  const callers = new Callers(boundary, options.identify);
  const tasks = new GatedTaskStore(taskStore, callers);
  mountingsOf(boundary).agent = true;

  return [
    declare(card, boundary),
    tasks,
    new GatedExecutor(executor, tasks, callers),
    new GatedBusManager(eventBusManager, callers),
    pushNotificationStore,
    withReferencesOnly(pushNotificationSender),
    typeof extended === 'function'
      ? async (context) => declare(await extended(context), boundary)
      : extended && declare(extended, boundary),
    options.agentCardSignatureGenerator,
    options.handlerOptions,
  ];
}

/**
 * A push goes to an address of the caller's choosing, and follows its redirects, with or without
 * TLS. So it names envelopes, and the caller reads them from the task.
 */
const withReferencesOnly = (sender: PushNotificationSender): PushNotificationSender => ({
  send: (response, context, task) =>
    sender.send(detach(response, IN_PROCESS).value, context, detach(task, IN_PROCESS).value),
});
