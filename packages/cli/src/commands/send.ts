import { claimsEnvelope, claimsStateRequest, refuse } from '@acp-gate/core/internal';
import { type Place, placeOf, readDocuments } from '../documents.js';
import { FINDING, FINE, WrongUse } from '../exit.js';
import { errorLines } from '../refusals.js';
import { type RemoteOptions, reach, type Said } from '../remote.js';
import { jsonLines, type Terminal } from '../terminal.js';

const NOT_ACP = refuse(
  'ACP_MESSAGE_INVALID',
  'the document has no acp block, and the agent took it for an ordinary message',
);

/** Sends each document as it is, unchecked, so that the answer is the agent's own. */
export async function send(terminal: Terminal, url: string, file: string, options: RemoteOptions) {
  const documents = (await readDocuments(terminal, file)).map((saved) => {
    if (saved.ok) return saved;
    throw new WrongUse(`${placeOf(saved)}: ${saved.error.message}`);
  });
  const post = await reach(terminal, url, options);

  const answers: (Said & Place)[] = [];
  for (const saved of documents) {
    const answer = await post(saved.value).catch(({ message }: Error) => {
      const done = answers.length > 0 ? ` (${answers.length} before it had an answer)` : '';
      throw new WrongUse(`${placeOf(saved)}: ${message}${done}`);
    });
    const isAcp = claimsEnvelope(saved.value) || claimsStateRequest(saved.value);
    const said: Said = isAcp || !answer.ok ? answer : { ok: false, error: NOT_ACP.error };
    answers.push({ file, line: saved.line, item: saved.item, ...said });
    for (const line of linesOf(said, placeOf(saved))) terminal.line(line);
  }
  terminal.report({ answers }, () => []);
  return answers.every((said) => said.ok && said.faults.length === 0) ? FINE : FINDING;
}

function linesOf(answer: Said, place: string): string[] {
  if (!answer.ok) return errorLines(answer.error, place);
  return [
    `${place}: accepted`,
    ...answer.said.map((it) => `  ${typeof it === 'string' ? it : JSON.stringify(it)}`),
    ...answer.envelopes.flatMap(jsonLines),
    ...answer.faults.flatMap((fault) => errorLines(fault, "the agent's reply")),
  ];
}
