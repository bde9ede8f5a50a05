import type { Snapshot } from '@acp-gate/core';
import type { AuditResult, Exchange } from '../audits/audit.js';
import { check } from '../audits/check.js';
import { placeOf, readDocuments } from '../documents.js';
import { FINDING, FINE, WRONG_USE, WrongUse } from '../exit.js';
import { linkOptionsOf, type RemoteOptions } from '../remote.js';
import type { Terminal } from '../terminal.js';

interface Options extends RemoteOptions {
  only?: string[];
  https?: string;
  sample?: string;
}

const LABELS = { pass: 'pass', fail: 'FAIL', unobserved: '  - ' };
const MAX_QUOTE = 1200;

export async function checkAgent(terminal: Terminal, url: string, options: Options) {
  const sample =
    options.sample === undefined ? undefined : await readSample(terminal, options.sample);
  const link = linkOptionsOf(terminal, options);
  terminal.note('This creates test transactions in the agent, for invented people at example.com.');

  const report = await check(url, { ...link, only: options.only, https: options.https, sample });
  const { results, obstacle } = report;
  const tally = (status: string) => results.filter((result) => result.status === status).length;
  terminal.report(report, () => [
    ...results.flatMap((result) => linesOf(terminal, result)),
    '',
    `${tally('pass')} passed, ${tally('fail')} failed, ${tally('unobserved')} could not be observed`,
  ]);
  if (obstacle) terminal.note(`error: the agent took no test envelope: ${obstacle}`);
  return tally('fail') > 0 ? FINDING : obstacle ? WRONG_USE : FINE;
}

async function readSample(terminal: Terminal, file: string): Promise<Snapshot> {
  const [saved] = await readDocuments(terminal, file);
  if (saved?.ok) return saved.value as Snapshot;
  throw new WrongUse(`${placeOf(saved ?? { file })}: ${saved?.error.message}`);
}

function linesOf(terminal: Terminal, result: AuditResult): string[] {
  const { id, demands, status, reason, exchanges = [] } = result;
  const why = status === 'unobserved' ? `not observed: ${reason}` : reason;
  const details = [...(why ? [why] : []), ...exchanges.flatMap((it) => evidenceOf(terminal, it))];
  return [
    `${LABELS[status]}  ${id.padEnd(23)} ${demands}`,
    ...details.map((line) => `        ${line}`),
  ];
}

function evidenceOf(terminal: Terminal, { url, sent, received }: Exchange): string[] {
  const quote = (value: unknown) => cut(terminal.stringify(value));
  return [
    ...(sent.length > 0 ? sent.map((it) => `> ${quote(it)}`) : [`> GET ${url}`]),
    received ? `< ${received.status} ${quote(received.body)}` : '< no answer',
  ];
}

function cut(text: string): string {
  return text.length > MAX_QUOTE ? `${text.slice(0, MAX_QUOTE)}… (--json has it all)` : text;
}
