import type { AgentCard } from '@a2a-js/sdk';
import {
  CARD_IN_THE_CLEAR,
  CARD_SIGNED,
  declarationFor,
  declarationOn,
  isSigned,
  lacksTls,
  mountingsOf,
  paramsOf,
  schemaUrlOf,
  withDeclaration,
} from '@acp-gate/core/http';
import type { Boundary } from '@acp-gate/core/internal';

const NO_SCHEMA_URL =
  'acp-gate: the agent card needs a schema_url, and withAcp serves no HTTP. Set schemaUrl in ' +
  'createGate, or mount acp(gate), which serves the schema.';

/** A copy of the card that declares ACP. */
export function declare(agentCard: AgentCard, boundary: Boundary): AgentCard {
  const { settings } = boundary;
  const card = { ...agentCard };
  if (lacksTls(card, settings)) throw new TypeError(CARD_IN_THE_CLEAR);
  if (isSigned(card)) {
    if (declarationOn(card)) return agentCard;
    throw new TypeError(CARD_SIGNED);
  }

  const declaration = {
    ...declarationFor(card),
    // Read when the card is given out, since `acp(gate)` is usually mounted after this runs.
    get params() {
      const served = mountingsOf(boundary).http ? schemaUrlOf(card, settings) : undefined;
      const schemaUrl = settings.schemaUrl ?? served;
      if (!schemaUrl) throw new TypeError(NO_SCHEMA_URL);
      return paramsOf(settings, schemaUrl);
    },
  };
  return { ...agentCard, ...withDeclaration(card, declaration) };
}
