// The thread in which a SQLite file is read, written and flushed.
import { parentPort, workerData } from 'node:worker_threads';
import { type Request, type Response, server } from './sqlite/connection.js';

const answer = server(workerData);
const respond = (response: Response) => parentPort?.postMessage(response);

parentPort?.on('message', (request: Request) => {
  try {
    respond({ value: answer(request) });
    if (request[0] === 'commit' || request[0] === 'commitIf') answer(['tidy']);
  } catch (error) {
    respond({ failure: error instanceof Error ? error.message : String(error) });
  }
});
