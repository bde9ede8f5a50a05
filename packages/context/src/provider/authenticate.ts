import { createHash, randomBytes, timingSafeEqual } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';
import { HEADER, type Sign, signatureOf } from '../protocol.js';
import { Refusal } from './refusal.js';
import type { ReplayMemory } from './replay-memory.js';

export interface App {
  id: string;
  secrets: readonly string[];
  types: ReadonlySet<string>;
  replayMemory: ReplayMemory;
}

interface Settings {
  provider: string;
  apps: ReadonlyMap<string, App>;
  clockSkewSeconds: number;
  sign: Sign;
}

// Date.parse would read a time without an offset in the server's own zone.
const ISO_TIMESTAMP = /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(?:\.\d+)?(?:Z|[+-]\d\d:?\d\d)$/i;

/** Gives a function that names the app behind a request, at most once for each request. */
export function createAuthenticator({ provider, apps, clockSkewSeconds, sign }: Settings) {
  // Every caller, known or not, costs as many comparisons, so that timing shows no app id.
  const decoys = Array.from(
    { length: Math.max(...[...apps.values()].map((app) => app.secrets.length)) },
    () => randomBytes(32).toString('hex'),
  );

  function checkClock(timestamp: string, app: App): void {
    const offSeconds = Math.abs(Date.parse(timestamp) - Date.now()) / 1000;
    if (ISO_TIMESTAMP.test(timestamp) && offSeconds <= clockSkewSeconds) return;
    throw new Refusal(
      'timestamp',
      `The timestamp from ${app.id} is not an ISO 8601 time, with an offset, within ${clockSkewSeconds} s of this clock`,
    );
  }

  async function checkReplay(requestId: string, app: App): Promise<void> {
    const key = createHash('sha256')
      .update(`${provider}\n${app.id}\n${requestId}`)
      .digest('base64url');
    let outcome: string;
    try {
      // A request dated at the far edge of the window stays acceptable for the window's whole width.
      outcome = await app.replayMemory.remember(key, 2 * clockSkewSeconds);
    } catch (cause) {
      throw new Refusal('memory', 'The replay memory failed', { cause });
    }
    if (outcome === 'seen') throw new Refusal('replay', `${app.id} repeated a request id`);
    if (outcome !== 'fresh') {
      throw new Refusal('memory', `The replay memory has no room for a request from ${app.id}`);
    }
  }

  return async (type: string, query: string, headers: IncomingHttpHeaders): Promise<App> => {
    const signature = required(headers, HEADER.signature);
    const timestamp = required(headers, HEADER.timestamp);
    const appId = required(headers, HEADER.appId);
    const requestId = required(headers, HEADER.requestId);
    const parts = { provider, type, query, timestamp, appId, requestId };

    const app = apps.get(appId);
    const matches = decoys.map((decoy, index) =>
      isEqual(signature, signatureOf(sign, parts, app?.secrets[index] ?? decoy)),
    );
    if (!app) throw new Refusal('app', 'The app id is not among `apps`');
    if (!matches.includes(true)) {
      throw new Refusal('signature', `The signature matches no secret of ${app.id}`);
    }

    checkClock(timestamp, app);
    await checkReplay(requestId, app);
    // A slow memory may have let the first copy lapse while this one waited.
    checkClock(timestamp, app);
    return app;
  };
}

function required(headers: IncomingHttpHeaders, name: string): string {
  const value = headers[name];
  if (typeof value === 'string' && value !== '') return value;
  throw new Refusal('headers', `The header ${name} is missing`);
}

function isEqual(given: string, expected: string): boolean {
  // Without regard to case, since some platforms write hex in capitals.
  const a = Buffer.from(given.toLowerCase());
  const b = Buffer.from(expected.toLowerCase());
  return a.length === b.length && timingSafeEqual(a, b);
}
