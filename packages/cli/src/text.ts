import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding.js';

/** UTF-8, or what the BOM says: PowerShell and Excel write UTF-16. */
export const decode = (bytes: Uint8Array, options?: { fatal: boolean }): string =>
  new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', options).decode(bytes);
