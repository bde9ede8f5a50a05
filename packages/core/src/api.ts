import type { Result } from './result.js';
import type { Changes, Kind, Receipt, Snapshot } from './schema/documents.js';
import type { Envelope } from './schema/generated.js';
import type { Store } from './store/contract.js';

export type Channel = 'email' | 'sms' | 'phone';

/** What consent is given for: holding the person's data (`status`), or one channel. */
export type Scope = 'status' | Channel;

/** How an envelope came or went. `local` is a call within the process. */
export type Transport = 'a2a' | 'https' | 'local';

export type Direction = 'inbound' | 'outbound';

/** Contact details; or a string: an email, a phone, a transaction's key or a key from the feed. */
export type Subject = string | { [K in 'email' | 'phone']?: string | readonly string[] | null };

/** Both pino and the console fit. */
export interface Logger {
  warn(message: string): void;
  error(message: string): void;
}

export interface Limits {
  /** The size of a request body, and of a transaction's snapshot. */
  maxBytes: number;
  maxDepth: number;
  /** How long a delivery stays with a node that has stopped renewing it. */
  leaseMs: number;
  /** Calls that may wait for the store at once. */
  maxWaiting: number;
}

/** Where a schema keeps what the gate must read, as JSON Pointers. */
export interface Pointers {
  /** The first of these that holds a string is the transaction's ref. */
  ref: string[];
  person: string;
  contact: string;
  consent: string;
}

export interface GateOptions {
  store?: Store;
  accepts?: readonly Kind[];
  emits?: readonly Kind[];
  acpVersion?: string;
  /** A JSON Schema to check envelopes against, and to serve, in place of the built-in one. */
  schema?: object;
  pointers?: Partial<Pointers>;
  schemaUrl?: string;
  /** Accepts snapshots from callers that are not identified. */
  anonymous?: boolean;
  /** The country of phone numbers that have no country code. */
  phoneRegion?: string;
  limits?: Partial<Limits>;
  logger?: Logger;
  /** Handles every admitted envelope. The gate answers with the envelope returned, or a receipt. */
  onEnvelope?: (delivery: Delivery) => unknown;
}

export interface Delivery {
  /** What was sent, or the gate's own snapshot where the gate overrode its consent. */
  readonly envelope: Envelope;
  readonly kind: Kind;
  /** Undefined for an anonymous caller. */
  readonly party: string | undefined;
  readonly transport: Transport;
  /** An earlier delivery of this envelope failed, or its success was never recorded. */
  readonly redelivery: boolean;
  readonly transaction: Transaction;
  /** Consent as it stood at admission. */
  readonly consent: { mayContact(channel: Channel): boolean };
  /** Builds an answer in kind. It is checked and recorded when it is sent. */
  reply(changes: Changes): Promise<Envelope>;
}

export interface EnvelopeRecord {
  envelope: Envelope;
  /** Undefined for an anonymous caller, and for an update that has not been sent. */
  party: string | undefined;
  direction: Direction;
  transport: Transport;
  time: string;
}

export interface Transaction {
  /** The gate's own name for the transaction. Unlike `ref`, it is unique. */
  readonly key: string;
  readonly ref: string;
  readonly revision: number;
  readonly parties: readonly string[];
  snapshot(): Promise<Snapshot>;
  /** Commits the host's changes, and gives the envelope that carries them. */
  update(changes: Changes): Promise<Result<Envelope>>;
  share(party: string): Promise<Result<Transaction>>;
  envelopes(): Promise<EnvelopeRecord[]>;
}

export interface Received {
  transaction: Transaction;
  /** What a remote caller would be sent. */
  answer: Envelope | Receipt;
  duplicate: boolean;
  /** Absent for a duplicate and for a state request. */
  delivery?: Delivery;
}

export type ChangeBody =
  | { type: 'envelope'; transaction: string; revision: number; direction: Direction }
  | {
      type: 'restricted' | 'lifted';
      subjects: string[];
      scopes: Scope[];
      /** False when an anonymous caller said so: it binds only that caller's transaction. */
      confirmed: boolean;
    }
  | { type: 'erased'; subjects: string[]; transactions: string[] };

export type Change = ChangeBody & { cursor: number; time: string };

export interface ConsentRecord {
  type: 'restricted' | 'conflict' | 'lifted' | 'erased';
  time: string;
  scopes: (Scope | 'expires_at')[];
  /** Who said so. Absent when it was the host or an anonymous caller. */
  party?: string;
  envelope_id?: string;
  transaction?: string;
  reason?: string;
  evidence?: string;
}

export interface ConsentLedger {
  mayContact(subject: Subject, channel: Channel): Promise<boolean>;
  /** The scopes that the ledger holds a restriction on. */
  restrictions(subject: Subject): Promise<Scope[]>;
  /** `unmatched` lists, by index, the subjects of a list that could never match anyone. */
  restrict(
    subjects: Subject | readonly Subject[],
    options?: { channels?: readonly Channel[]; reason?: string },
  ): Promise<Result<{ restricted: number; unmatched: number[] }>>;
  /** `remaining` lists the scopes still restricted, by someone who shares an email or a phone. */
  lift(
    subject: Subject,
    options: { channels?: readonly Channel[]; evidence: string },
  ): Promise<Result<{ transactions: string[]; remaining: Scope[] }>>;
  history(subject: Subject): Promise<ConsentRecord[]>;
  /** `skipped` lists the matches whose other identifiers say that they are someone else. */
  erase(subject: Subject): Promise<Result<{ erased: string[]; skipped: string[] }>>;
}

export interface Gate {
  /** Takes in an envelope or a state request from outside a request, such as from a web form. */
  receive(document: unknown, from: { party?: string | undefined }): Promise<Result<Received>>;
  /** Starts a transaction of the host's own. It has no party until it is sent or shared. */
  open(state: Changes): Promise<Result<Transaction>>;
  transaction(key: string): Promise<Transaction | undefined>;
  find(query: { subject: Subject } | { party?: string; ref: string }): Promise<Transaction[]>;
  /** Every change after a cursor, and then each new one until `signal` aborts or the gate closes. */
  changes(options?: { after?: number; signal?: AbortSignal }): AsyncIterable<Change>;
  readonly consent: ConsentLedger;
  close(): Promise<void>;
}
