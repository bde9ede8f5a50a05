import { AssemblyError, createAssembler } from '@acp-gate/context';
import { expect, it, vi } from 'vitest';
import { DATA, failureOf, latch, READ, receiverOf, scripted, serve, stopClock } from './support.js';

const scopeOf = (req) => new URLSearchParams(req.url.split('?')[1]).get('scope');
const source = (scope, more?) => ({ ...READ, scope, ...more });

/** The scope says how the provider behaves. */
async function moody() {
  const { url } = await scripted((res, _count, req) => {
    const scope = scopeOf(req);
    if (scope === 'dead') return void res.destroy();
    if (scope === 'picky') return void res.writeHead(400).end();
    return (
      { invalid: { data: {} }, lying: { provider: 'x' }, brief: { ttl_seconds: 10 } }[scope] ?? {}
    );
  });
  return receiverOf(url, { limits: { retries: 0 } }).receiver;
}

it('4.3 steps 1, 2 and 6: resolves the plan of a request, and delivers to the agent', async () => {
  const { receiver, records } = receiverOf(await serve());
  const assembler = createAssembler({
    receiver,
    plan: async ({ user }) => ({ user: source(user, { fields: ['user'] }) }),
    deliver: async ({ data }, { task }) => `${task} for ${data.user.user}`,
  });
  expect(await assembler.execute({ task: 'quote', user: 'user:7' })).toBe('quote for user:7');
  expect(records).toMatchObject([{ scope: 'user:7', fields: ['user'] }]);
});

it('4.3 step 3: fetches in parallel', async () => {
  const all = latch();
  const { url, requests } = await scripted((_res, count) => {
    if (count === 20) all.open({});
    return all.opened;
  });
  const plan = Object.fromEntries(Array.from({ length: 20 }, (_, i) => [`s${i}`, source(`${i}`)]));
  const { data } = await createAssembler(receiverOf(url)).assemble(plan);
  expect(Object.keys(data)).toEqual(Object.keys(plan));
  expect(requests).toHaveLength(20);
});

it('4.3 step 4: validates each source, names every one that failed, and delivers nothing', async () => {
  const deliver = vi.fn();
  const plan = () => ({
    user: source('fine'),
    policy: source('invalid'),
    runs: source('dead'),
    stats: source('lying', { optional: true }),
  });
  const assembler = createAssembler({ receiver: await moody(), plan, deliver });
  const error = await failureOf(assembler.execute({}));
  expect(error).toBeInstanceOf(AssemblyError);
  expect(Object.entries(error.failures).map(([name, { code }]) => [name, code])).toEqual([
    ['policy', 'DATA_INVALID'],
    ['runs', 'UNAVAILABLE'],
    ['stats', 'RESPONSE_INVALID'],
  ]);
  expect(error.message).toMatch(/policy: .*schema.*\n {2}runs: .*connection.*\n {2}stats: /);
  expect(error.retryable).toBe(false);
  expect(deliver).not.toHaveBeenCalled();
  expect((await failureOf(assembler.assemble({ runs: source('dead') }))).retryable).toBe(true);
});

it('4.3 step 5: merges by name with provenance, frozen, and expires with the earliest', async () => {
  stopClock();
  const assembly = await createAssembler({ receiver: await moody() }).assemble({
    user: source('fine'),
    run: source('brief', { fields: ['roles'] }),
    stats: source('dead', { optional: true }),
  });
  expect(assembly.data).toEqual({ user: DATA, run: { roles: DATA.roles } });
  expect(assembly.missing).toEqual(['stats']);
  expect(assembly.failures.stats.code).toBe('UNAVAILABLE');
  expect(assembly.expiresAt).toBe(new Date(Date.now() + 10_000).toISOString());
  expect(assembly.provenance.run).toEqual({
    ...source('brief', { fields: ['roles'] }),
    schemaVersion: '1.0',
    timestamp: '2026-05-04T10:00:00Z',
    requestId: expect.any(String),
    digest: expect.stringMatching(/^sha256:[\da-f]{64}$/),
    expiresAt: assembly.expiresAt,
    cached: false,
  });
  expect(JSON.parse(JSON.stringify(assembly))).toStrictEqual(assembly);
  const isFrozen = (value) =>
    typeof value !== 'object' || (Object.isFrozen(value) && Object.values(value).every(isFrozen));
  expect(isFrozen(assembly)).toBe(true);
});

it('MUST 4.2 TTL: a source that expires while another is awaited is read again', async () => {
  const pass = stopClock();
  const { url, requests } = await scripted((_res, count, req) => {
    if (scopeOf(req) === 'slow') return pass(20) && {};
    return { ttl_seconds: 10, data: { ...DATA, user: `version ${count}` } };
  });
  const { receiver } = receiverOf(url);
  await receiver.get(source('brief'));
  const assembly = await createAssembler({ receiver }).assemble({
    brief: source('brief'),
    slow: source('slow'),
  });
  expect(assembly.data.brief.user).toBe('version 3');
  expect(Date.parse(assembly.expiresAt)).toBeGreaterThan(Date.now());
  expect(requests).toHaveLength(3);
});

it('reads an uncacheable source once, however many names it has', async () => {
  const { url, requests } = await scripted(() => ({ ttl_seconds: 0 }));
  const { data } = await createAssembler(receiverOf(url)).assemble({ a: READ, b: READ });
  expect(data).toEqual({ a: DATA, b: DATA });
  expect(requests).toHaveLength(1);
});

it('does not let optional hide a mistake in the plan', async () => {
  const assembler = createAssembler({ receiver: await moody() });
  const plan = { user: { ...READ, provider: 'identity', optional: true } };
  expect((await failureOf(assembler.assemble(plan))).failures.user.code).toBe('REQUEST_INVALID');
});

it('lets no answer of an optional provider fail the assembly', async () => {
  const names = ['picky', 'dead', 'invalid', 'lying'];
  const plan = Object.fromEntries(names.map((name) => [name, source(name, { optional: true })]));
  const { missing } = await createAssembler({ receiver: await moody() }).assemble(plan);
  expect(missing).toEqual(names);
});

it('knows the errors of a receiver from another copy of the package', async () => {
  vi.resetModules();
  const other = await import('@acp-gate/context');
  expect(other.AssemblyError).not.toBe(AssemblyError);
  const plan = { stats: source('dead', { optional: true }) };
  const { missing } = await other.createAssembler({ receiver: await moody() }).assemble(plan);
  expect(missing).toEqual(['stats']);
});

it('takes no list, Map or promise for a plan', async () => {
  const assembler = createAssembler({ receiver: await moody() });
  for (const plan of [[READ], new Map([['user', READ]]), Promise.resolve({ user: READ })]) {
    await expect(assembler.assemble(plan)).rejects.toThrow(/object of sources/);
  }
});

it('stops waiting for a plan when its signal aborts', async () => {
  const leaving = new AbortController();
  const plan = () => new Promise(() => leaving.abort('left'));
  const assembler = createAssembler({ receiver: await moody(), plan, deliver: vi.fn() });
  expect(await failureOf(assembler.execute({}, { signal: leaving.signal }))).toBe('left');
});

it('rejects with the reason of its signal, even if every source is optional', async () => {
  const leaving = new AbortController();
  const { url } = await scripted(() => leaving.abort('left'));
  const plan = { user: { ...READ, optional: true } };
  const assembly = createAssembler(receiverOf(url)).assemble(plan, { signal: leaving.signal });
  expect(await failureOf(assembly)).toBe('left');
});

it('names the fix for wrong options', () => {
  const { receiver } = receiverOf('https://example.com');
  expect(() => createAssembler({})).toThrow(/createReceiver/);
  expect(() => createAssembler({ receiver, plan: () => ({}) })).toThrow(/deliver must be/);
});
