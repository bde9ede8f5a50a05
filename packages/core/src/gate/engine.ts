import { GateError, type Refusal, type Result, refuse } from '../result.js';
import type { Settings } from '../settings.js';
import type { Work } from '../store/batch.js';
import type { CommitQueue } from '../store/queue.js';

/** What every part of a running gate works with. */
export interface Engine {
  settings: Settings;
  queue: CommitQueue;
}

export const unavailable = (): Refusal =>
  refuse('ACP_UNAVAILABLE', 'this agent cannot take the request now: send it again');

/** An exception's type and frames. Its message may quote a person's data, so it is left out. */
export function withoutMessage(error: unknown): string {
  if (!(error instanceof Error)) return typeof error;
  const frames = (error.stack ?? '').replace(error.message, '').match(/^ +at .*$/gm) ?? [];
  return [error.name, ...frames].join('\n');
}

/** Turns a failure into `ACP_UNAVAILABLE`. The queue has logged those of the store. */
export function failed({ settings }: Engine, error: unknown): Refusal {
  if (!(error instanceof GateError)) {
    settings.logger.error(`acp-gate: internal error: ${withoutMessage(error)}`);
  }
  return unavailable();
}

/** Runs work that can be refused. It never rejects. */
export const attempt = <T>(engine: Engine, work: Work<Result<T>>): Promise<Result<T>> =>
  engine.queue.run(work).catch((error) => failed(engine, error));
