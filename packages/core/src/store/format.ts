// Where each record lives. A change to these keys, or to what they hold, is a new STORE_FORMAT.
import { digest } from '../json.js';
import type { Author } from '../state/marks.js';

export const STORE_FORMAT = 1;

export interface Meta {
  format: number;
  /** Keys the hashes of emails and phones. */
  hashKey: string;
  /** The last entry in the feed of changes. */
  cursor: number;
}

/** A number that sorts as text. */
export const ordinal = (n: number): string => n.toString(16).padStart(12, '0');

/** Senders choose these names, so they are escaped, and hashed when long. */
function quoted(name: string | null): string {
  const text = JSON.stringify(name);
  return text.length > 120 ? digest(text) : text;
}

export const keys = {
  meta: 'meta',
  /** The changes of one commit, under the cursor of its last. */
  changes: (cursor: number) => `change/${ordinal(cursor)}`,
  allChanges: 'change/',

  /** An envelope, by its id, among those that one party may name. */
  envelope: (holder: Author, id: string) => `id/${quoted(holder)}/${quoted(id)}`,
  /** The keys of the transactions with one ref: under each party, or under itself without one. */
  refs: (ref: string) => `ref/${quoted(ref)}/`,
  ref: (ref: string, party: string) => `ref/${quoted(ref)}/${quoted(party)}`,

  transaction: (key: string) => `tx/${key}/`,
  /** Each envelope as it came or went. */
  log: (key: string) => `tx/${key}/log/`,
  /** The events and messages that each revision added. */
  entries: (key: string) => `tx/${key}/entries/`,
  /** What snapshots added, and no late delta has claimed yet. */
  brought: (key: string) => `tx/${key}/brought/`,
  /** Marks a gate event as recorded. */
  noted: (key: string, fingerprint: string) => `tx/${key}/noted/${fingerprint}`,

  // These are written in no order, so the shorter they are, the fewer pages a commit touches.
  /** What is in force under a subject key or a transaction key. */
  account: (subject: string) => `s/${subject}/`,
  history: (subject: string) => `s/${subject}/h/`,
  /** The transactions after the first that hold, or once held, an email or a phone. */
  links: (subject: string) => `s/${subject}/t/`,
};

export function readMeta(text: string | null): Meta | undefined {
  if (text === null) return undefined;
  const meta: Meta & { copying?: true } = JSON.parse(text);
  if (meta.copying) throw new Error('it is an unfinished copy. Delete it and copy again');
  if (meta.format !== STORE_FORMAT) throw newerFormat(meta.format);
  return meta;
}

export const newerFormat = (format: number): Error =>
  new Error(
    `it has format ${format}, from a newer release, and this one reads format ${STORE_FORMAT}. Upgrade acp-gate`,
  );
