import { refuse, STATE_REQUEST_TYPE, valueAt } from '@acp-gate/core/internal';
import { FINDING, FINE } from '../exit.js';
import { errorLines } from '../refusals.js';
import { type RemoteOptions, reach } from '../remote.js';
import { HIDDEN } from '../secrets.js';
import type { Terminal } from '../terminal.js';
import { decode } from '../text.js';

const NO_SNAPSHOT = refuse('ACP_MESSAGE_INVALID', 'the agent answered without a snapshot').error;

export async function state(
  terminal: Terminal,
  url: string,
  ref: string,
  options: RemoteOptions & { envelope?: boolean },
) {
  const name = (ref === '-' ? decode(await terminal.read(ref)) : ref).trim();
  const post = await reach(terminal, url, options);
  const member = options.envelope ? 'envelope_id' : 'transaction_ref';
  const answer = await post({ type: STATE_REQUEST_TYPE, [member]: name });

  const snapshot = answer.ok ? answer.envelopes.at(-1) : undefined;
  if (snapshot && !valueAt(snapshot, ['acp', 'parent_envelope_id'])) {
    terminal.data(snapshot);
    if (terminal.stringify(snapshot) !== JSON.stringify(snapshot)) {
      terminal.note(`The snapshot holds a credential, which is printed as ${HIDDEN}.`);
    }
    return FINE;
  }
  const error = answer.ok ? (answer.faults[0] ?? NO_SNAPSHOT) : answer.error;
  // Standard output may be a file that is meant to hold a snapshot.
  terminal.note(...errorLines(error));
  terminal.report({ error }, () => []);
  return FINDING;
}
