// A closed-loop HTTP load on bare sockets, so that it takes little from the agent's cores.
import { once } from 'node:events';
import { connect } from 'node:net';

export interface Request {
  path: string;
  headers?: string;
  body: string;
  /** Text that the answer must hold. */
  expect: string;
}

export interface Measure {
  perSecond: number;
  /** Latencies in milliseconds. */
  p50: number;
  p99: number;
}

export interface Load {
  connections: number;
  seconds?: number;
  requests?: number;
}

const LAST_CHUNK = '\r\n0\r\n\r\n';

/** Opens a connection, and gives a function that posts on it and checks the answer. */
export async function connection(port: number) {
  const socket = connect({ port, host: '127.0.0.1', noDelay: true }).setEncoding('latin1');
  await once(socket, 'connect');
  let answer = '';
  let length: number | undefined;
  let settle = (_answer: string) => {};

  socket.on('close', () => settle(answer));
  socket.on('data', (chunk: string) => {
    answer += chunk;
    if (length === undefined) {
      const declared = /^content-length: (\d+)\r$/im.exec(answer)?.[1];
      const head = answer.indexOf('\r\n\r\n');
      if (head >= 0) length = declared ? head + 4 + Number(declared) : Number.POSITIVE_INFINITY;
    }
    if (
      length === Number.POSITIVE_INFINITY ? answer.endsWith(LAST_CHUNK) : answer.length === length
    )
      settle(answer);
  });

  async function post({ path, headers = '', body, expect }: Request): Promise<void> {
    [answer, length] = ['', undefined];
    const head = `POST ${path} HTTP/1.1\r\nHost: 127.0.0.1\r\nContent-Type: application/json\r\n`;
    socket.write(`${head}${headers}Content-Length: ${Buffer.byteLength(body)}\r\n\r\n${body}`);
    const text = await new Promise<string>((resolve) => {
      settle = resolve;
    });
    if (!text.includes(expect)) throw new Error(`expected ${expect} in:\n${text.slice(0, 800)}`);
  }
  return { post, close: () => socket.destroy() };
}

export async function measure(port: number, next: () => Request, load: Load): Promise<Measure> {
  const { connections, seconds = Number.POSITIVE_INFINITY } = load;
  let left = load.requests ?? Number.POSITIVE_INFINITY;
  const lines = await Promise.all(Array.from({ length: connections }, () => connection(port)));
  const latencies: number[] = [];
  const start = performance.now();

  await Promise.all(
    lines.map(async ({ post, close }) => {
      while (left-- > 0 && performance.now() - start < seconds * 1000) {
        const request = next();
        const sent = performance.now();
        await post(request);
        latencies.push(performance.now() - sent);
      }
      close();
    }),
  );
  const perSecond = (latencies.length * 1000) / (performance.now() - start);
  return { perSecond, p50: quantile(latencies, 0.5), p99: quantile(latencies, 0.99) };
}

export const quantile = (values: number[], q: number): number =>
  Float64Array.from(values).sort()[Math.floor((values.length - 1) * q)] ?? Number.NaN;

/** Runs the contenders in turn, once to warm up and then for some rounds, and gives each one's medians. */
export async function alternate<Name extends string>(
  contenders: Record<Name, () => Promise<Measure>>,
  rounds = Number(process.env.ROUNDS ?? 5),
): Promise<Record<Name, Measure>> {
  const entries = Object.entries<() => Promise<Measure>>(contenders);
  const results = new Map(entries.map(([name]) => [name, [] as Measure[]]));
  for (let round = 0; round <= rounds; round++) {
    for (const [name, run] of round % 2 ? entries : entries.toReversed()) {
      const result = await run();
      if (round > 0) results.get(name)?.push(result);
    }
  }
  const medians = [...results].map(([name, all]) => {
    const median = (key: keyof Measure) =>
      quantile(
        all.map((one) => one[key]),
        0.5,
      );
    return [name, { perSecond: median('perSecond'), p50: median('p50'), p99: median('p99') }];
  });
  return Object.fromEntries(medians);
}
