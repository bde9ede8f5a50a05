// The thread in which a SQLite file is read, written and flushed.
import { parentPort, workerData } from 'node:worker_threads';
import type { Response, ThreadData } from './sqlite/connection.js';
import { unlessExiting } from './sqlite/exit.js';
import { type Request, server } from './sqlite/server.js';

const { path, activity }: ThreadData = workerData;
const answer = server(path);

function responseTo(request: Request): Response {
  try {
    return { value: answer(request) };
  } catch (error) {
    return { failure: error instanceof Error ? error.message : String(error) };
  }
}

parentPort?.on('message', (request: Request) =>
  unlessExiting(activity, () => {
    parentPort?.postMessage(responseTo(request));
    answer(['checkpointIfDue']);
  }),
);
