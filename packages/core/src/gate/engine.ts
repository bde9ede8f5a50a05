import type { Decision } from '../boundary.js';
import { withoutMessage } from '../exceptions.js';
import { GateError, type Refusal, type Result, refuse } from '../result.js';
import type { Settings } from '../settings.js';
import type { Work } from '../store/attempt.js';
import type { CommitQueue, RunOptions } from '../store/queue.js';

/** What every part of a running gate works with. */
export interface Engine {
  settings: Settings;
  queue: CommitQueue;
}

export const refused = (refusal: Refusal): Decision => ({ type: 'refused', ...refusal });

export const unavailable = (): Refusal =>
  refuse('ACP_UNAVAILABLE', 'this agent cannot take the request now: send it again');

/** Turns a failure into `ACP_UNAVAILABLE`. The queue has logged those of the store. */
export function failed({ settings }: Engine, error: unknown): Refusal {
  if (!(error instanceof GateError)) {
    settings.logger.error(`acp-gate: internal error: ${withoutMessage(error)}`);
  }
  return unavailable();
}

/** Runs work that can be refused. It never rejects. */
export const attempt = <T>(
  engine: Engine,
  work: Work<Result<T>>,
  options?: RunOptions,
): Promise<Result<T>> => engine.queue.run(work, options).catch((error) => failed(engine, error));
