// What the gate says when it answers for the host.
import { type JsonObject, ordered } from '../json.js';
import { refuse } from '../result.js';
import { claimsEnvelope, claimsError, EXTENSION_URI, type Receipt } from '../schema/documents.js';
import type { AcpError, Envelope } from '../schema/generated.js';
import type { Dialect } from './dialect.js';

export type Answer = Envelope | Receipt | AcpError;

export const UNIDENTIFIED = 'Authenticate to exchange ACP envelopes with this agent.';

export const HOST_FAILED = refuse(
  'ACP_UNAVAILABLE',
  'The agent failed to handle the envelope. Send it again.',
).error;

/** The members of an agent's message that say `answer`. */
export function contentOf(answer: Answer, dialect: Dialect): JsonObject {
  const extensions = [EXTENSION_URI];
  if (claimsError(answer)) return { [dialect.parts]: [dialect.data(answer)], extensions };
  if (claimsEnvelope(answer))
    return { [dialect.parts]: [dialect.data(ordered(answer))], extensions };
  return {
    [dialect.parts]: [dialect.text(`Envelope ${answer.duplicate ? 'already ' : ''}received.`)],
    metadata: { [EXTENSION_URI]: answer },
    extensions,
  };
}
