import { CHANNELS, type consentOf } from '@acp-gate/core/internal';
import type { Member } from './member.js';

const LABEL = 'ACP consent:';

export const WITHDRAWN = `${LABEL} withdrawn or expired. DO NOT CONTACT this person by any channel.`;

type Permission = ReturnType<typeof consentOf>;

/** The customer's `<comments>`. The consent comes first, where a CRM that cuts them short keeps it. */
export function writeComments(snapshot: Member, permission: Permission): string {
  const lead = snapshot.get('lead');
  const messages = snapshot.get('conversation').get('messages').items().flatMap(messageLine);
  const paragraphs = [
    lead.get('comments').take(),
    labelled('Summary', snapshot.get('ai_analysis').get('summary')),
    messages.length > 0 && `Conversation:\n${messages.join('\n')}`,
  ];
  return [
    consentLine(lead.get('consent'), permission),
    // Nothing that a customer typed may pass for the statement above it.
    ...paragraphs.flatMap((text) =>
      text ? text.replace(/ACP\s+consent\s*:/gi, '(quoted) $&') : [],
    ),
  ].join('\n\n');
}

/** Parts an earlier export's statement of consent from the comments, so that it is not repeated as true. */
export function splitComments(text: string): { statement: string; comments: string } {
  const statement = text.startsWith(LABEL) ? (text.split('\n', 1)[0] ?? '') : '';
  return { statement, comments: text.slice(statement.length).trim() };
}

function consentLine(consent: Member, permission: Permission): string {
  consent.get('status').take();
  for (const channel of CHANNELS) consent.get('channels').get(channel).take();
  const allowed = CHANNELS.filter((channel) => permission.mayContact(channel));
  const barred = CHANNELS.filter((channel) => !allowed.includes(channel));
  return [
    `${LABEL} ${permission.granted ? 'granted' : 'none'}`,
    allowed.length > 0 && `May contact by: ${allowed.join(', ')}`,
    barred.length > 0 && `DO NOT contact by: ${barred.join(', ')}`,
    labelled('Captured', consent.get('captured_at')),
    labelled('Expires', consent.get('expires_at')),
    labelled('Method', consent.get('method')),
    labelled('Wording', consent.get('text')),
  ]
    .filter(Boolean)
    .join(' | ')
    .replace(/\s+/g, ' ');
}

function messageLine(message: Member): string[] {
  const text = message.get('text').take();
  if (text === undefined) return [];
  const heading = [message.get('timestamp').take(), message.get('role').take()].filter(Boolean);
  return [heading.length > 0 ? `${heading.join(' ')}: ${text}` : text];
}

function labelled(label: string, member: Member): string | undefined {
  const text = member.take();
  return text && `${label}: ${text}`;
}
