/** All that a gate shows of some transactions and people, as JSON. */
export async function observe(gate, { keys, people, cursor }) {
  const feed = [];
  for await (const change of gate.changes()) {
    if (feed.push(change) === cursor) break;
  }
  const transactions = [];
  for (const key of keys) {
    const transaction = await gate.transaction(key);
    const { ref, revision, parties } = transaction;
    const envelopes = await transaction.envelopes();
    transactions.push({ ref, revision, parties, envelopes, state: await transaction.snapshot() });
  }
  const consent = [];
  for (const subject of people) {
    consent.push({
      transactions: (await gate.find({ subject })).map(({ key }) => key),
      restrictions: await gate.consent.restrictions(subject),
      mayEmail: await gate.consent.mayContact(subject, 'email'),
      history: await gate.consent.history(subject),
    });
  }
  return JSON.parse(JSON.stringify({ feed, transactions, consent }));
}
