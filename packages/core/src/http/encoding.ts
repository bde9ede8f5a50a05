import { promisify } from 'node:util';
import zlib from 'node:zlib';

type Inflate = (bytes: Buffer, options: { maxOutputLength?: number }) => Promise<Buffer>;

const unzip = promisify(zlib.unzip);
const { zstdDecompress } = zlib as { zstdDecompress?: typeof zlib.unzip }; // From Node 22.15.

const INFLATE = new Map<string, Inflate | undefined>([
  ['gzip', unzip],
  ['x-gzip', unzip],
  ['deflate', unzip],
  ['br', promisify(zlib.brotliDecompress)],
  ['zstd', zstdDecompress && promisify(zstdDecompress)],
]);

export const isEncoded = (encoding: unknown): boolean =>
  encoding !== undefined && encoding !== 'identity';

/** Undoes a Content-Encoding. Bytes that are not what their label says come back as they are. */
export async function inflate(
  bytes: Buffer,
  encoding: unknown,
  maxOutputLength?: number,
): Promise<Buffer | 'too large'> {
  try {
    const decode = INFLATE.get(String(encoding).toLowerCase());
    return (await decode?.(bytes, maxOutputLength ? { maxOutputLength } : {})) ?? bytes;
  } catch (error) {
    return (error as { code?: string }).code === 'ERR_BUFFER_TOO_LARGE' ? 'too large' : bytes;
  }
}
