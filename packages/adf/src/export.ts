import { type Envelope, type Result, validate } from '@acp-gate/core';
import {
  accept,
  consentOf,
  digest,
  identifiesPerson,
  kindOf,
  refuse,
} from '@acp-gate/core/internal';
import { WITHDRAWN, writeComments } from './comments.js';
import { writeDate } from './dates.js';
import { type Element, element } from './element.js';
import { writeElement } from './fields.js';
import { Member } from './member.js';
import { prospect } from './prospect.js';
import { barredKinds, detailsOf, redact, redactor, withhold } from './withhold.js';
import { writeXml } from './write-xml.js';

export interface ToAdfOptions {
  /** The lead's id in the CRM, in place of the transaction's ref, which its sender chose. */
  id?: string;
  /** Marks a lead that the CRM has been sent before. */
  resend?: boolean;
}

export interface AdfExport {
  xml: string;
  /** JSON Pointers to the members that ADF has no place for. */
  omitted: string[];
  /** JSON Pointers to the contact details that have no granted channel. */
  withheld: string[];
}

/** A lead's snapshot as an ADF document, with as much of the person as their consent allows. */
export function toAdf(snapshot: Envelope, options: ToAdfOptions = {}): Result<AdfExport> {
  const checked = checkLead(snapshot);
  if (!checked.ok) return checked;
  const { lead } = snapshot;
  const permission = consentOf(lead?.consent, Date.now());
  if (!permission.granted && identifiesPerson(lead)) {
    return refuse(
      'ACP_CONSENT_REQUIRED',
      'the lead identifies a person whose consent is missing, expired or withdrawn; to tell a CRM that already has the lead, use withdrawalToAdf',
    );
  }

  const barred = barredKinds(permission.mayContact);
  const { shown, hidden } = withhold(lead?.contact, barred);
  const source = new Member({ ...withId(snapshot, options), lead: { ...lead, contact: shown } });
  const written = writeProspect(source, writeComments(source, permission), options);
  redact(written, lead, barred);
  const withheld = new Member(hidden).restWithin('/lead/contact');
  return accept({ xml: writeXml(written), omitted: source.rest(), withheld });
}

/** Tells a CRM that a person whom it was sent may no longer be contacted. */
export function withdrawalToAdf(
  snapshot: Envelope,
  options: Pick<ToAdfOptions, 'id'> = {},
): Result<Pick<AdfExport, 'xml'>> {
  const checked = checkLead(snapshot);
  if (!checked.ok) return checked;
  const { acp, source, dealership, lead, transaction } = withId(snapshot, options);
  if (consentOf(lead?.consent, Date.now()).granted) {
    return refuse(
      'ACP_MESSAGE_INVALID',
      'the consent is still granted; to tell a CRM that a channel has changed, use toAdf with resend',
    );
  }

  const { name, first_name, last_name } = lead?.contact ?? {};
  const notice = new Member({
    acp,
    source,
    dealership,
    lead: { id: lead?.id, contact: { name, first_name, last_name } },
    transaction: { id: transaction?.id, external_ids: transaction?.external_ids },
  });
  // In <email> or <phone>, these would set off the CRM's automatic reply.
  const details = [...detailsOf(lead?.contact, 'email'), ...detailsOf(lead?.contact, 'phone')];
  const comments = details.length > 0 ? `${WITHDRAWN}\nSuppress: ${details.join(', ')}` : WITHDRAWN;
  return accept({ xml: writeXml(writeProspect(notice, comments, { resend: true })) });
}

function checkLead(snapshot: Envelope): Result<unknown> {
  const checked = validate(snapshot);
  if (checked.ok && (!snapshot.lead || kindOf(snapshot) === 'delta')) {
    return refuse(
      'ACP_KIND_UNSUPPORTED',
      'ADF holds the snapshot of a lead: not a delta, a fleet request or an inventory',
    );
  }
  return checked;
}

function withId(snapshot: Envelope, { id }: ToAdfOptions): Envelope {
  const { transaction, acp, lead } = snapshot;
  const ref = transaction?.id || acp.envelope_id;
  // Whatever the consent, so that the lead keeps its id when a channel is withdrawn.
  const holdsDetail = redactor(lead, ['email', 'phone'])(ref) !== ref;
  return {
    ...snapshot,
    transaction: { ...transaction, id: id || (holdsDetail ? digest(ref) : ref) },
  };
}

function writeProspect(snapshot: Member, comments: string, { resend }: ToAdfOptions): Element {
  const written = writeElement('prospect', prospect, snapshot);
  written.attributes.set('status', resend ? 'resend' : 'new');
  const acp = snapshot.get('acp');
  for (const each of written.children) {
    if (each.name === 'requestdate') each.text = writeDate(String(acp.get('generated_at').value));
    if (each.name === 'customer') each.children.push(element('comments', comments));
  }
  // The rest of `acp` describes the envelope, not the lead.
  acp.dismiss();
  return written;
}
