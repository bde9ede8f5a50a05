import type { Transform } from 'node:stream';
import zlib from 'node:zlib';

const { createZstdDecompress } = zlib as { createZstdDecompress?: () => Transform }; // From Node 22.15.

const DECODERS = new Map<string, (() => Transform) | undefined>([
  ['gzip', zlib.createUnzip],
  ['x-gzip', zlib.createUnzip],
  ['deflate', zlib.createUnzip],
  ['br', zlib.createBrotliDecompress],
  ['zstd', createZstdDecompress],
]);

export const isEncoded = (encoding: unknown): boolean =>
  encoding !== undefined && encoding !== 'identity';

/**
 * Undoes a Content-Encoding, and stops once the result exceeds `maxBytes`. Bytes that are not what
 * their label says come back as they are.
 */
export async function inflate(
  bytes: Buffer,
  encoding: unknown,
  maxBytes = Number.POSITIVE_INFINITY,
): Promise<Buffer> {
  const decoder = DECODERS.get(String(encoding).toLowerCase())?.();
  if (!decoder) return bytes;
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of decoder.end(bytes)) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > maxBytes) break;
    }
  } catch {
    // Longer bytes are only the beginning of a body, so they are bound to break off.
    if (bytes.length <= maxBytes) return bytes;
  }
  return Buffer.concat(chunks);
}
