import type { ConnectOptions } from '@acp-gate/client';
import type { Snapshot } from '@acp-gate/core';
import { isObject, kindOf } from '@acp-gate/core/internal';
import { Agent } from './agent.js';
import { appendOnly } from './append-only.js';
import { type Audit, type AuditResult, type Procedure, Verdict } from './audit.js';
import { carriage } from './carriage.js';
import { consent } from './consent.js';
import { declared, tls } from './declared.js';
import { identical } from './identical.js';
import { kinds } from './kinds.js';
import { Trial } from './trial.js';
import { validating } from './validating.js';

export interface CheckOptions
  extends Pick<ConnectOptions, 'headers' | 'origins' | 'fetch' | 'timeoutMs' | 'signal'> {
  /** The ids or rules of the audits to run. By default, all. */
  only?: readonly string[] | undefined;
  /** The agent's plain HTTPS endpoint. */
  https?: string | undefined;
  /** A lead that the agent accepts, to model the test leads on. */
  sample?: Snapshot | undefined;
}

export interface Report {
  /** Nothing failed, and the agent took part. */
  ok: boolean;
  /** Why no test envelope got through, if none did. */
  obstacle?: string | undefined;
  results: AuditResult[];
}

const PROCEDURES = [
  declared,
  kinds,
  carriage,
  validating,
  consent,
  appendOnly,
  identical,
  tls,
].flat();

const describe = ({ id, rule, demands }: Audit): Audit => ({ id, rule, demands });

export const audits: readonly Audit[] = PROCEDURES.map(describe);

/** Audits a live agent, in which it creates test transactions. Throws a `PeerError` if nothing answers. */
export async function check(url: string | URL, options: CheckOptions = {}): Promise<Report> {
  const chosen = choose(options.only);
  checkOptions(options);
  const https = options.https ? [options.https] : [];
  const agent = await Agent.at(url, {
    ...options,
    origins: [...(options.origins ?? []), ...https],
  });

  const results: AuditResult[] = [];
  for (const procedure of chosen) results.push(await resultOf(procedure, agent));

  // An expired token must not turn a run green.
  const obstacle = agent.engaged ? undefined : (agent.obstacle ?? agent.declined);
  return { ok: !obstacle && results.every(({ status }) => status !== 'fail'), obstacle, results };
}

async function resultOf(procedure: Procedure, agent: Agent): Promise<AuditResult> {
  const trial = new Trial(agent);
  try {
    await procedure.run(trial);
    return { ...describe(procedure), status: 'pass' };
  } catch (error) {
    if (!(error instanceof Verdict)) throw error;
    const { status, message: reason } = error;
    return {
      ...describe(procedure),
      status,
      reason,
      ...(status === 'fail' && { exchanges: trial.exchanges }),
    };
  }
}

function choose(only: CheckOptions['only']): Procedure[] {
  const named = (name: string) => PROCEDURES.filter(({ id, rule }) => name === id || name === rule);
  const unknown = only?.find((name) => named(name).length === 0);
  if (unknown !== undefined) {
    const rules = [...new Set(audits.map(({ rule }) => rule))].join(', ');
    throw new TypeError(
      `acp-gate: no audit or rule is named "${unknown}". The rules are ${rules}.`,
    );
  }
  return only?.length ? [...new Set(only.flatMap(named))] : PROCEDURES;
}

function checkOptions({ sample, https }: CheckOptions): void {
  if (https !== undefined && !(/^https?:/i.test(https) && URL.canParse(https))) {
    throw new TypeError(
      'acp-gate: the HTTPS endpoint must be an address that starts with https://.',
    );
  }
  if (sample === undefined) return;
  const isLead = isObject(sample?.acp) && isObject(sample.lead) && kindOf(sample) === 'snapshot';
  if (!isLead || !Array.isArray(sample.events) || sample.events.length === 0) {
    throw new TypeError('acp-gate: the sample must be a snapshot with a lead and an event.');
  }
}
