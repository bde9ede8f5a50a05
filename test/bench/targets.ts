// The figures that have a target. Each is a ratio between agents that ran in alternating rounds.
import { statSync } from 'node:fs';
import { hasPostgres, startPostgres } from '../support/postgres.js';
import type { Mounting } from './agent.js';
import { type Agent, startAgent } from './agents.js';
import { alternate, type Load, measure, type Request } from './load.js';
import { figure, table, target } from './report.js';
import { type Document, deltaOn, leads, leadsOfSize, requestOf, textMessage } from './requests.js';

const BUSY: Load = { connections: 64, seconds: 3 };
const ALONE: Load = { connections: 1, seconds: 1.5 };
const IN_FRONT = ['acp(gate)', 'withAcp'] as const;
const ANSWERING = ['onEnvelope, Express', 'onEnvelope, Koa'] as const;

const lead = leads();
const snapshot = () => requestOf(lead());

async function withAgents<Name extends Mounting>(
  mountings: readonly Name[],
  use: (
    compare: (title: string, next: () => Request, load: Load) => ReturnType<typeof alternate<Name>>,
  ) => Promise<void>,
  storeOf?: () => Promise<string>,
): Promise<void> {
  const agents = new Map<Name, Agent>();
  for (const name of mountings) agents.set(name, await startAgent(name, await storeOf?.()));
  await use(async (title, next, load) => {
    const runs = [...agents].map(([name, { port }]) => [name, () => measure(port, next, load)]);
    const results = await alternate<Name>(Object.fromEntries(runs));
    table(title, results);
    return results;
  });
  for (const agent of agents.values()) await agent.stop();
}

export const snapshots = () =>
  withAgents(['no gate', 'by hand', ...IN_FRONT, ...ANSWERING], async (compare) => {
    const busy = await compare('2 kB snapshots, 64 connections', snapshot, BUSY);
    for (const name of [...IN_FRONT, ...ANSWERING]) {
      const floor = name.startsWith('onEnvelope') ? 3 : 2;
      target(
        `${name}, rate over by hand`,
        busy[name].perSecond / busy['by hand'].perSecond,
        'at least',
        floor,
      );
      target(`${name}, p99 over by hand`, busy[name].p99 / busy['by hand'].p99, 'at most', 0.5);
    }
    const alone = await compare('2 kB snapshots, one connection', snapshot, ALONE);
    for (const name of [...IN_FRONT, ...ANSWERING]) {
      target(
        `${name}, median over by hand`,
        alone[name].p50 / alone['by hand'].p50,
        'at most',
        1.5,
      );
    }
  });

export const text = () =>
  withAgents(['no gate', ...IN_FRONT], async (compare) => {
    const busy = await compare('Text messages, 64 connections', textMessage, BUSY);
    for (const name of IN_FRONT) {
      target(
        `${name}, rate over no gate`,
        busy[name].perSecond / busy['no gate'].perSecond,
        'at least',
        0.9,
      );
    }
  });

export async function postgres(): Promise<void> {
  if (!hasPostgres) return console.log('\nSkipped PostgreSQL: no server is installed.');
  const server = await startPostgres();
  await withAgents(
    ['by hand', ...IN_FRONT],
    async (compare) => {
      const busy = await compare('2 kB snapshots on PostgreSQL, 64 connections', snapshot, BUSY);
      for (const name of IN_FRONT) {
        target(
          `${name}, rate over by hand`,
          busy[name].perSecond / busy['by hand'].perSecond,
          'at least',
          2,
        );
      }
    },
    () => server.database(),
  );
  await server.stop();
}

export async function history(): Promise<void> {
  const { port, stop } = await startAgent('acp(gate)');
  // Few deltas on many transactions, so that the short ones stay short.
  const deltasAfter = (events: number) => async () => {
    const held: Document[] = [];
    const next = leads(events - 3);
    const open = () => requestOf(held[held.push(next()) - 1] as Document);
    await measure(port, open, { connections: 1, requests: 20 });
    let turn = 0;
    const change = () => {
      const index = turn++ % held.length;
      held[index] = deltaOn(held[index] as Document);
      return requestOf(held[index]);
    };
    return measure(port, change, { connections: 1, requests: 400 });
  };
  const results = await alternate({
    '10 events': deltasAfter(10),
    '20,000 events': deltasAfter(20_000),
  });
  table('A delta, one connection, on a transaction of', results);
  target(
    'long over short',
    results['20,000 events'].p50 / results['10 events'].p50,
    'at most',
    1.3,
  );
  await stop();
}

export async function size(): Promise<void> {
  const { port, stop } = await startAgent('acp(gate)');
  const sending = (next: () => Document) => () =>
    measure(port, () => requestOf(next()), { connections: 1, requests: 7 });
  const results = await alternate({
    '500 kB': sending(leadsOfSize(5e5)),
    '5 MB': sending(leadsOfSize(5e6)),
  });
  table('A snapshot, one connection, of', results);
  target('5 MB over 500 kB', results['5 MB'].p50 / results['500 kB'].p50, 'at most', 12);
  await stop();
}

export async function million(): Promise<void> {
  const full = await startAgent('acp(gate)');
  const stored = Number(process.env.STORED ?? 1_000_000);
  const heaps: number[] = [];
  for (let tenth = 0; tenth < 10; tenth++) {
    await measure(full.port, snapshot, { connections: 64, requests: stored / 10 });
    heaps.push((await full.heap()) / 1e6);
  }
  const empty = await startAgent('acp(gate)');
  const results = await alternate({
    'nearly empty': () => measure(empty.port, snapshot, BUSY),
    full: () => measure(full.port, snapshot, BUSY),
  });
  table(`With ${stored.toLocaleString('en-US')} envelopes stored`, results);
  console.log(`  heap in MB after each tenth: ${heaps.map(figure).join(' ')}`);
  console.log(`  store: ${figure(statSync(full.store).size / 1e9)} GB`);
  target(
    'full over empty',
    results.full.perSecond / results['nearly empty'].perSecond,
    'at least',
    0.8,
  );
  target('last heap over first', Number(heaps.at(-1)) / Number(heaps[0]), 'at most', 1.1);
  await Promise.all([full.stop(), empty.stop()]);
}
