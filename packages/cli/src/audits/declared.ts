// What the card must say: rule 1, and the rule on TLS.
import type { Card } from '@acp-gate/client/internal';
import { checkCardParams, majorOf } from '@acp-gate/core/internal';
import { audit, fail, unobserved, Verdict } from './audit.js';
import type { Trial } from './trial.js';

const NO_CARD = 'there is no agent card';

function cardIn(trial: Trial): Card {
  trial.exchanges = [...trial.agent.discovery];
  return trial.agent.card ?? unobserved(NO_CARD);
}

const paramsIn = (trial: Trial) =>
  cardIn(trial).params ?? unobserved('the card does not declare ACP');

export const declared = [
  audit('declared.card', 'An agent card lists the ACP extension.', async (trial) => {
    if (trial.agent.card) {
      if (!cardIn(trial).params) fail('the card does not list the extension URI');
      return;
    }
    trial.exchanges = [...trial.agent.discovery];
    const { refusal } = await trial.offer(trial.draft());
    if (refusal && !refusal.answered) fail(`${NO_CARD}, and the URL takes no envelope either`);
    unobserved(`${NO_CARD}: this is a plain HTTPS endpoint, which needs none`);
  }),

  audit('declared.params', 'It gives acp_version, schema_url, accepts and emits.', (trial) => {
    const params = paramsIn(trial);
    // The binding forbids neither a repeated kind nor a version such as 1.0.
    const faults = checkCardParams(params, true).filter(
      ({ reason }) =>
        reason !== 'uniqueItems' && !(reason === 'pattern' && majorOf(params.acp_version)),
    );
    if (faults.length > 0) fail(faults.map(({ path, reason }) => `${path}: ${reason}`).join(', '));
  }),

  audit('declared.schema', 'Its schema_url resolves to a JSON Schema.', (trial) => {
    paramsIn(trial);
    if (trial.agent.schema instanceof Verdict) throw trial.agent.schema;
  }),
];

export const tls = [
  audit('tls.endpoints', 'Every endpoint that carries ACP has TLS.', (trial) => {
    const { card, link } = trial.agent;
    if (card) paramsIn(trial);
    const addresses = card ? card.endpoints.map(({ url }) => url) : [link.url.href];
    // gRPC's `host:port` does not say whether it has TLS.
    const clear = addresses.filter((url) => /^(http|ws|grpc):\/\//i.test(url) && URL.canParse(url));
    const exposed = clear.find((url) => link.lacksTls(new URL(url.replace(/^\w+/, 'http'))));
    if (exposed) fail(`${new URL(exposed).host} is reached without TLS`);
    if (clear.length > 0) unobserved('the agent is on loopback, where TLS is not asked for');
  }),
];
