// Everything else that users call, once each on a small and a large input. These have no target.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { fromAdf, toAdf } from '@acp-gate/adf';
import { connect } from '@acp-gate/client';
import { createGate, type Result, sqliteStore } from '@acp-gate/core';
import { folder, startAgent } from './agents.js';
import { connection, quantile } from './load.js';
import { figure } from './report.js';
import {
  type Document,
  deltaOn,
  leads,
  leadsOfSize,
  requestOf,
  stateRequestFor,
  WIRE_NAMES,
} from './requests.js';

type Step = () => unknown;

/** Prepares one run, untimed, and gives the step to time. */
type Case = (lead: () => Document) => Step | Promise<Step>;

const SIZES = [
  { lead: leads(), runs: 600 },
  { lead: leadsOfSize(1e6), runs: 10 },
];

const here = (file: string) => fileURLToPath(new URL(file, import.meta.url));
const node = (...args: string[]) =>
  execFileSync(process.execPath, args, { cwd: here('.'), stdio: 'pipe' });
const cli = (...args: string[]) => node(here('../../packages/cli/dist/bin.js'), ...args);

function valueOfResult<T>(result: Result<T>): T {
  if (!result.ok) throw new Error(result.error.message);
  return result.value;
}

async function timed(step: Step): Promise<number> {
  const start = performance.now();
  await step();
  return performance.now() - start;
}

const print = (name: string, ...cells: number[]) =>
  console.log(`  ${name.padEnd(44)}${cells.map((ms) => figure(ms).padStart(10)).join('')}`);

/** The median of the second half of the runs: the first half warms up. */
async function row(name: string, prepare: Case, maxRuns = Number.POSITIVE_INFINITY): Promise<void> {
  const medians: number[] = [];
  for (const { lead, runs } of SIZES) {
    const times: number[] = [];
    while (times.length < Math.min(runs, maxRuns)) times.push(await timed(await prepare(lead)));
    medians.push(quantile(times.slice(times.length / 2), 0.5));
  }
  print(name, ...medians);
}

async function overHttp(): Promise<void> {
  const [agent, replying] = [await startAgent('acp(gate)'), await startAgent('replying')];
  const [{ post, close }, replier] = [
    await connection(agent.port),
    await connection(replying.port),
  ];
  const held = async (lead: () => Document) => {
    const document = lead();
    await post(requestOf(document));
    return document;
  };
  const posting = (...args: Parameters<typeof requestOf>) => {
    const request = requestOf(...args);
    return () => post(request);
  };
  const spoilt = (document: Document, from: string, to: string) => ({
    ...document,
    text: document.text.replace(from, to),
  });

  for (const wire of WIRE_NAMES) await row(`Snapshot, ${wire}`, (lead) => posting(lead(), wire));
  await row('Duplicate', async (lead) => posting(await held(lead), undefined, '"duplicate":true'));
  await row('Refusal, schema', (lead) =>
    posting(spoilt(lead(), '@', ' at '), undefined, 'ACP_SCHEMA_INVALID'),
  );
  await row('Refusal, consent', (lead) =>
    posting(spoilt(lead(), 'granted', 'unknown'), undefined, 'ACP_CONSENT_REQUIRED'),
  );
  await row('State request, as received', async (lead) =>
    posting(stateRequestFor(await held(lead))),
  );
  await row('State request, built', async (lead) => {
    const document = await held(lead);
    await post(requestOf(deltaOn(document)));
    return posting(stateRequestFor(document));
  });
  await row('Snapshot answered with a snapshot', (lead) => {
    const request = requestOf(lead(), undefined, 'contacted');
    return () => replier.post(request);
  });
  await row('Delta answered with a delta', async (lead) => {
    const document = lead();
    await replier.post(requestOf(document));
    return () => replier.post(requestOf(deltaOn(document), undefined, 'contacted'));
  });
  close();
  replier.close();
  await Promise.all([agent.stop(), replying.stop()]);
}

async function throughTheClient(): Promise<void> {
  const agent = await startAgent('onEnvelope, Express');
  const gate = createGate({ store: sqliteStore(join(folder, 'buyer.db')) });
  const peer = await connect(`http://127.0.0.1:${agent.port}`, { gate });
  const sending = (lead: () => Document) => {
    const envelope = JSON.parse(lead().text);
    return async () => valueOfResult(await peer.send(envelope)).transaction;
  };

  await row('Client, send', sending);
  await row('Client, update and sync', async (lead) => {
    const transaction = await sending(lead)();
    return async () => {
      valueOfResult(await transaction.update({ transaction: { stage: 'negotiating' } }));
      valueOfResult(await peer.sync(transaction.key));
    };
  });
  await row('Client, state', async (lead) => {
    const { ref } = await sending(lead)();
    return async () => valueOfResult(await peer.state({ transaction_ref: ref }));
  });

  const entries = 3000;
  const follow = async () => {
    for await (const { cursor } of gate.changes()) if (cursor === entries) return;
  };
  print(`The feed, ${entries} entries`, await timed(follow));
  await Promise.all([gate.close(), agent.stop()]);
}

async function offline(): Promise<void> {
  const exported = (lead: () => Document) => {
    const snapshot = JSON.parse(lead().text);
    // ADF has no place for events, so the bulk goes where it has one.
    snapshot.conversation.messages = snapshot.events.map((event: object) => ({
      text: JSON.stringify(event),
    }));
    return () => valueOfResult(toAdf(snapshot)).xml;
  };
  await row('toAdf', exported);
  await row('fromAdf', (lead) => {
    const xml = exported(lead)();
    return () => valueOfResult(fromAdf(xml));
  });

  const file = join(folder, 'input');
  const store = join(folder, 'cli.db');
  const starting = `const { createGate, sqliteStore } = await import('@acp-gate/core');
    const gate = createGate({ store: sqliteStore(${JSON.stringify(store)}) });
    const lead = JSON.parse(fs.readFileSync(${JSON.stringify(file)}, 'utf8'));
    if (!(await gate.receive(lead, { party: 'buyer' })).ok) process.exitCode = 1;
    await gate.close();`;
  const onFile =
    (step: Step): Case =>
    (lead) => {
      writeFileSync(file, lead().text);
      return step;
    };
  await row(
    'Node with nothing to do',
    onFile(() => node('-e', '')),
    6,
  );
  await row(
    'Start a gate, take a lead, close',
    onFile(() => node('--input-type=module', '-e', starting)),
    6,
  );
  await row(
    'acp-gate validate',
    onFile(() => cli('validate', file)),
    6,
  );

  const rows = Array.from(
    { length: 200_000 },
    (_, n) =>
      `p${n}@example.com;(312) ${200 + (n % 700)}-${String(1 + Math.floor(n / 700)).padStart(4, '0')}`,
  );
  writeFileSync(file, ['\ufeffDo not contact', 'E-Mail;Mobile', ...rows].join('\r\n'));
  print(
    'acp-gate consent import, 200,000 rows',
    await timed(() => cli('consent', 'import', file, '--store', store)),
  );
}

export async function tour(): Promise<void> {
  console.log(`\n${'Median ms, one call at a time'.padEnd(46)}      2 kB      1 MB`);
  await overHttp();
  await throughTheClient();
  await offline();
}

export function context(): void {
  console.log('\nThe context protocol');
  execFileSync(process.execPath, [...process.execArgv, here('context.ts')], { stdio: 'inherit' });
}
