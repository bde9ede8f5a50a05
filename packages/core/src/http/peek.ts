// Reads a request's bytes and puts them back, so that other traffic finds its stream untouched.
import type { IncomingMessage } from 'node:http';

export const hasBody = ({ headers, method, httpVersionMajor }: IncomingMessage): boolean =>
  Number(headers['content-length']) > 0 ||
  headers['transfer-encoding'] !== undefined ||
  (httpVersionMajor > 1 && method !== 'GET' && method !== 'HEAD');

// `complete` says the same, but on HTTP/2 only once it is too late to put anything back.
const hasArrived = (req: IncomingMessage): boolean =>
  (req as unknown as { _readableState: { ended: boolean } })._readableState.ended;

/**
 * The body, or as much of it as first exceeds `maxBytes`. Undefined if `wanted` turns down its
 * first bytes. Rejects if the caller leaves.
 */
export function peek(
  req: IncomingMessage,
  maxBytes: number,
  wanted: (head: Buffer) => boolean,
): Promise<Buffer | undefined> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let size = 0;

    const onClose = () => reject(new Error('acp-gate: the request was aborted.'));
    function onReadable(): boolean {
      let unwanted = false;
      // Reading an empty stream would end it, and nothing can be put back after that.
      if (req.readableLength > 0) {
        const chunk = req.read();
        chunks.push(typeof chunk === 'string' ? Buffer.from(chunk) : chunk);
        size += chunk.length;
        unwanted = chunks.length === 1 && !wanted(chunks[0] as Buffer);
      }
      if (!unwanted && size <= maxBytes && !hasArrived(req)) return false;

      req.off('readable', onReadable).off('close', onClose);
      const bytes = chunks.length === 1 ? (chunks[0] as Buffer) : Buffer.concat(chunks);
      if (size > 0) req.unshift(bytes);
      // The stream notices on the next tick that its listener has gone.
      process.nextTick(resolve, unwanted ? undefined : bytes);
      return true;
    }

    if (req.destroyed) return onClose();
    if (onReadable()) return;
    req.read(0);
    req.on('readable', onReadable).on('close', onClose);
  });
}

/** Runs `look` without the listeners that are already there, which would hear each byte twice. */
export function unheard<T>(req: IncomingMessage, look: () => Promise<T>): Promise<T> {
  if (req.listenerCount('data') === 0) return look();
  const listeners = req.rawListeners('data') as ((chunk: Buffer) => void)[];
  for (const listener of listeners) req.pause().off('data', listener);
  return look().finally(() => {
    req.pause();
    for (const listener of listeners) req.on('data', listener);
    // By then the next middleware has added its own.
    setImmediate(() => req.resume());
  });
}

/** Ends the stream, which is how body parsers know to keep the body that is already there. */
export function consume(req: IncomingMessage): Promise<void> | undefined {
  if (req.readableEnded || req.destroyed) return undefined;
  return new Promise((resolve) => req.on('end', resolve).on('close', resolve).resume());
}
