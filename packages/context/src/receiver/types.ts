import type { Frozen } from '../json.js';
import type { Format, Sign } from '../protocol.js';
import type { ContextSchema, DataOf } from '../schema.js';

/** How to reach a provider, and the schema of each type that is read from it. */
export interface ProviderAccess {
  /** What stands before `/acp/v1/context/`. */
  url: string | URL;
  secret: string;
  schemas: Record<string, ContextSchema>;
  format?: Format;
  sign?: Sign;
}

export type Providers = Record<string, ProviderAccess>;

export interface Limits {
  /** For a request with its retries, and again for writing a RECORD. */
  timeoutMs: number;
  retries: number;
  /** Of one response, after decompression. */
  responseBytes: number;
  cacheEntries: number;
  /** The sum of the cached responses' sizes. */
  cacheBytes: number;
  /** A longer `ttl_seconds` is cut to this. 0 turns the cache off. */
  ttlSeconds: number;
}

export interface AnySource {
  provider: string;
  type: string;
  scope?: string | undefined;
  /** Top-level members of the data. By default, all. */
  fields?: readonly string[] | undefined;
}

type KeysOf<T> = T extends unknown ? keyof T & string : never;

/** One piece of context among those that the providers `P` offer. */
export type Source<P extends Providers = Providers> = {
  [Name in keyof P & string]: {
    [Type in keyof P[Name]['schemas'] & string]: {
      provider: Name;
      type: Type;
      scope?: string | undefined;
      fields?: readonly KeysOf<DataOf<P[Name]['schemas'][Type]>>[] | undefined;
    };
  }[keyof P[Name]['schemas'] & string];
}[keyof P & string];

type Selected<T, S> = S extends { fields: readonly (infer Field)[] }
  ? T extends unknown
    ? Pick<T, Field & keyof T>
    : never
  : 'fields' extends keyof S
    ? Partial<T>
    : T;

export type SourceData<P extends Providers, S> = S extends AnySource
  ? Frozen<Selected<DataOf<P[S['provider']]['schemas'][S['type']]>, S>>
  : never;

/** Where a piece of context came from, and how long it holds. */
export interface Provenance {
  readonly provider: string;
  readonly type: string;
  readonly scope?: string;
  readonly fields?: readonly string[];
  readonly schemaVersion: string;
  /** The response's own timestamp. */
  readonly timestamp: string;
  /** Of the request that fetched the data. */
  readonly requestId: string;
  /** `sha256:` and the hex digest of the data as canonical JSON. */
  readonly digest: string;
  /** The start of that request plus the TTL, in ISO 8601. */
  readonly expiresAt: string;
  readonly cached: boolean;
}

export interface Context<T = Readonly<Record<string, unknown>>> extends Provenance {
  readonly data: T;
}

export interface Receiver<P extends Providers = Providers> {
  /** Rejects with a `ContextError`, or with the reason of `signal`. */
  get<const S extends Source<P>>(
    source: S & { signal?: AbortSignal | undefined },
  ): Promise<Context<SourceData<P, S>>>;
}
