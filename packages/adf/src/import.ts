import { type Consent, type Result, type Snapshot, validate } from '@acp-gate/core';
import { accept, canonical, digest, refuse } from '@acp-gate/core/internal';
import { IANAZone } from 'luxon';
import { splitComments, WITHDRAWN } from './comments.js';
import { type DateOptions, readDate } from './dates.js';
import { childrenNamed, type Element, toJson } from './element.js';
import { type Members, readMembers } from './fields.js';
import { prospect } from './prospect.js';
import { readXml } from './read-xml.js';

export interface FromAdfOptions extends DateOptions {
  /** The consent that you hold for every prospect, or a function that gives it for each. */
  consent?: Consent | ((snapshot: Snapshot) => Consent | undefined);
  /** The largest input to read. By default 8 MiB. */
  maxBytes?: number;
}

type Blocks = Partial<Record<'source' | 'dealership' | 'lead' | 'transaction', Members>>;

/** One snapshot for each prospect of an ADF document, or a refusal of the whole. */
export function fromAdf(
  xml: string | Uint8Array,
  options: FromAdfOptions = {},
): Result<Snapshot[]> {
  const { maxBytes = 8 * 1024 * 1024 } = options;
  const mistake = mistakeIn(xml, { ...options, maxBytes });
  if (mistake) return refuse('ACP_MESSAGE_INVALID', mistake);
  const tooLarge = () =>
    refuse(
      'ACP_LIMIT_EXCEEDED',
      `the ADF is over ${maxBytes} bytes; split it, or raise the option maxBytes`,
    );
  if (Buffer.byteLength(xml) > maxBytes) return tooLarge();

  const read = readXml(xml);
  if (!read.ok) return read;
  const root = read.value;
  const prospects = root.name === 'adf' ? childrenNamed(root, 'prospect') : [];
  if (prospects.length === 0) {
    return refuse(
      'ACP_MESSAGE_INVALID',
      'the XML is not ADF: it needs <adf> with a <prospect> in it',
    );
  }
  // Some writers put <vendor> and <provider> beside the prospects. Each prospect gets a copy.
  const shared = { ...root, children: root.children.filter(({ name }) => name !== 'prospect') };
  const copy = JSON.stringify(shared, (_key, value) => (value instanceof Map ? [...value] : value));
  if (copy.length * (prospects.length - 1) > maxBytes) return tooLarge();

  const snapshots: Snapshot[] = [];
  for (const each of prospects) {
    const made = toSnapshot(merged(each, shared), options);
    if (!made.ok) {
      const message = `prospect ${snapshots.length + 1}: ${made.error.message}`;
      return { ...made, error: { ...made.error, message } };
    }
    snapshots.push(made.value);
  }
  return accept(snapshots);
}

function mistakeIn(
  xml: unknown,
  { timeZone, dateOrder, maxBytes }: FromAdfOptions,
): string | undefined {
  if (typeof xml !== 'string' && !(xml instanceof Uint8Array)) {
    return 'pass the ADF as a string or as bytes';
  }
  if (timeZone !== undefined && !IANAZone.create(timeZone).isValid) {
    return 'the option timeZone must be an IANA time zone, such as America/Chicago';
  }
  if (dateOrder !== undefined && dateOrder !== 'mdy' && dateOrder !== 'dmy') {
    return 'the option dateOrder must be mdy or dmy';
  }
  if (!(Number(maxBytes) > 0)) return 'the option maxBytes must be a positive number';
  return undefined;
}

function merged(own: Element, shared: Element): Element {
  return {
    name: own.name,
    attributes: new Map([...shared.attributes, ...own.attributes]),
    text: [own.text, shared.text].join('\n').trim(),
    children: own.children.concat(shared.children.map((child) => structuredClone(child))),
  };
}

function toSnapshot(from: Element, options: FromAdfOptions): Result<Snapshot> {
  const dated = childrenNamed(from, 'requestdate')[0];
  const date = readDate(dated?.text ?? '', options);
  if (!date.ok) return date;
  if (dated) dated.text = '';
  // A resend is the same lead, and so must be the same envelope.
  if (/^(new|resend)$/i.test(from.attributes.get('status') ?? '')) from.attributes.delete('status');

  const { source, dealership = {}, lead = {}, transaction }: Blocks = readMembers(prospect, from);
  // In the specification's shortest example, the dealership is named only as a contact.
  const name = dealership.name ?? (dealership.contact as Members | undefined)?.name;
  if (name) dealership.name = name;

  const { statement, comments } = splitComments(String(lead.comments ?? ''));
  if (statement === WITHDRAWN) {
    return refuse('ACP_CONSENT_REQUIRED', 'this is the notice of a withdrawal, not a lead');
  }
  if (statement) from.attributes.set('consent-statement', statement);
  if (comments) lead.comments = comments;
  else delete lead.comments;

  // Inside `lead`, so that a gate asks for consent to any person who is named only here.
  const rest = toJson(from);
  if (rest !== null) lead.adf = rest;

  const content = {
    source: { system: 'adf', ...source },
    dealership,
    lead,
    transaction: { ...transaction },
    events: [],
  };
  // Not from the provider's <id> alone: some send the same one with every lead.
  const leadDigest = digest(canonical([date.value, content]));
  content.transaction.id ??= `adf_${leadDigest}`;
  const acp = {
    version: '1.0.0',
    protocol: 'acp',
    envelope_id: `acp_${leadDigest}`,
    generated_at: date.value,
  };
  const snapshot = { acp, ...content } as Snapshot;

  const consent =
    typeof options.consent === 'function' ? options.consent(snapshot) : options.consent;
  if (consent) {
    lead.consent = structuredClone(consent);
    // A gate refuses an id that it has seen with other content.
    acp.envelope_id = `acp_${digest(canonical([leadDigest, consent]))}`;
  }
  const checked = validate(snapshot);
  return checked.ok ? accept(snapshot) : checked;
}
