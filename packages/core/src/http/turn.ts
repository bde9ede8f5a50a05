const PER_TURN = Number(process.env.PT ?? 16);

const waiting: (() => void)[] = [];

function takeTurn(): void {
  for (const resume of waiting.splice(0, PER_TURN)) resume();
  if (waiting.length > 0) setImmediate(takeTurn);
}

export const nextTurn = (): Promise<void> =>
  new Promise((resume) => {
    if (waiting.push(resume) === 1) setImmediate(takeTurn);
  });
