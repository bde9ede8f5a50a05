import { setMaxListeners } from 'node:events';
import {
  AssemblyError,
  type ContextError,
  type ContextErrorCode,
  isContextError,
} from './errors.js';
import { isObject, kindOf } from './json.js';
import { checkFunction, demand } from './options.js';
import type {
  AnySource,
  Context,
  Provenance,
  Providers,
  Receiver,
  Source,
  SourceData,
} from './receiver/types.js';
import { abortable } from './receiver/waiting.js';

/** The sources that an execution needs, under the names by which its agent knows them. */
export type Plan<P extends Providers = Providers> = Readonly<
  Record<string, Source<P> & { optional?: boolean }>
>;

type UnlessMissing<S, T> = 'optional' extends keyof S
  ? S extends { optional: false }
    ? T
    : T | undefined
  : T;

/** Frozen, and plain JSON, so that it can travel to an agent as it is. */
export interface Assembly<P extends Providers = Providers, L = Plan<P>> {
  readonly data: { readonly [Name in keyof L]: UnlessMissing<L[Name], SourceData<P, L[Name]>> };
  readonly provenance: { readonly [Name in keyof L]: UnlessMissing<L[Name], Provenance> };
  /** The names of the optional sources that failed. */
  readonly missing: readonly string[];
  /** Why each of them did. */
  readonly failures: Readonly<
    Record<string, Readonly<{ code: ContextErrorCode; message: string }>>
  >;
  /** When the earliest source expires, in ISO 8601. With no source, the time of assembly. */
  readonly expiresAt: string;
}

interface CallOptions {
  signal?: AbortSignal | undefined;
}

export interface Assembler<P extends Providers = Providers> {
  /** Rejects with an `AssemblyError`, or with the reason of `signal`. */
  assemble<const L extends Plan<P>>(plan: L, options?: CallOptions): Promise<Assembly<P, L>>;
}

interface Execution<P extends Providers, Request, L, Result> {
  /** Resolves which sources an execution request needs. */
  plan(request: Request): L | Promise<L>;
  /** Hands the assembled context to the agent. */
  deliver(assembly: Assembly<P, L>, request: Request, options: CallOptions): Result;
}

type AnyPlan = Record<string, AnySource & { optional?: boolean }>;

export function createAssembler<P extends Providers, Request, const L extends Plan<P>, Result>(
  options: { receiver: Receiver<P> } & Execution<P, Request, L, Result>,
): Assembler<P> & { execute(request: Request, options?: CallOptions): Promise<Awaited<Result>> };
export function createAssembler<P extends Providers>(options: {
  receiver: Receiver<P>;
}): Assembler<P>;
export function createAssembler(
  options: { receiver: Receiver } & Partial<Execution<Providers, unknown, Plan, unknown>>,
): object {
  const { receiver, plan, deliver } = options;
  demand(receiver?.get, 'receiver must be the result of createReceiver');
  const assemble = async (sources: AnyPlan, { signal }: CallOptions = {}) =>
    merge(sources, await readAll(receiver, sources, signal));
  if (!plan && !deliver) return { assemble };

  checkFunction(plan, 'with deliver, plan');
  checkFunction(deliver, 'with plan, deliver');
  return {
    assemble,
    async execute(request: unknown, call: CallOptions = {}) {
      const sources = await abortable(Promise.resolve(plan(request)), call.signal);
      return deliver(await assemble(sources, call), request, call);
    },
  };
}

async function readAll(receiver: Receiver, plan: AnyPlan, given: AbortSignal | undefined) {
  demand(
    kindOf(plan) === 'Object' && Object.values(plan).every(isObject),
    'a plan must be an object of sources, such as { user: { provider, type, scope } }',
  );
  // Every source listens, which on the caller's own signal would look like a leak.
  const signal = given && AbortSignal.any([given]);
  if (signal) setMaxListeners(0, signal);

  const outcomes = new Map<string, Context | ContextError>();
  const read = async (name: string, source: AnySource): Promise<void> => {
    try {
      outcomes.set(name, await receiver.get({ ...source, signal }));
    } catch (error) {
      if (!isContextError(error)) throw error;
      outcomes.set(name, error);
    }
  };
  const isLive = (name: string): boolean => {
    const outcome = outcomes.get(name);
    return !!outcome && 'data' in outcome && Date.parse(outcome.expiresAt) > Date.now();
  };

  const perishable = new Map<string, AnySource>();
  await Promise.all(
    Object.entries(plan).map(async ([name, source]) => {
      await read(name, source);
      if (isLive(name)) perishable.set(name, source);
    }),
  );
  // What expired while a slower source was awaited is read again, once.
  for (;;) {
    const lapsed = [...perishable].filter(([name]) => !isLive(name));
    if (lapsed.length === 0) return outcomes;
    for (const [name] of lapsed) perishable.delete(name);
    await Promise.all(lapsed.map(([name, source]) => read(name, source)));
  }
}

function merge(plan: AnyPlan, outcomes: Map<string, Context | ContextError>): Assembly {
  const contexts: [string, Context][] = [];
  const errors: [string, ContextError][] = [];
  for (const name of Object.keys(plan)) {
    const outcome = outcomes.get(name);
    if (isContextError(outcome)) errors.push([name, outcome]);
    else if (outcome) contexts.push([name, outcome]);
  }

  // `optional` excuses a provider, not a mistake in the plan.
  const fatal = errors.filter(
    ([name, { code }]) => plan[name]?.optional !== true || code === 'REQUEST_INVALID',
  );
  if (fatal.length > 0) {
    const retryable = fatal.every(([, error]) => error.retryable);
    throw new AssemblyError(Object.fromEntries(errors), retryable);
  }

  const expiries = contexts.map(([, context]) => context.expiresAt).sort();
  return Object.freeze({
    data: byName(contexts, ({ data }) => data),
    provenance: byName(contexts, ({ data: _, ...provenance }) => provenance),
    missing: Object.freeze(errors.map(([name]) => name)),
    failures: byName(errors, ({ code, message }) => ({ code, message })),
    expiresAt: expiries[0] ?? new Date().toISOString(),
  });
}

function byName<T, U>(entries: [string, T][], view: (value: T) => U) {
  return Object.freeze(
    Object.fromEntries(entries.map(([name, value]) => [name, Object.freeze(view(value))])),
  );
}
