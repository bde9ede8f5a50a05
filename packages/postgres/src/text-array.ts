const TEXT_OID = 25;

/** A `text[]` parameter in binary form. As text, both ends would work on every quote in the JSON. */
export function textArray(items: string[]): Buffer {
  // Dimensions, whether any item is null, the items' type, their number, and the first index.
  const header = [1, 0, TEXT_OID, items.length, 1];
  const size = items.reduce((sum, item) => sum + 4 + Buffer.byteLength(item), 4 * header.length);
  const buffer = Buffer.allocUnsafe(size);
  let offset = 0;
  for (const field of header) offset = buffer.writeInt32BE(field, offset);
  for (const item of items) {
    const length = buffer.write(item, offset + 4);
    offset = buffer.writeInt32BE(length, offset) + length;
  }
  return buffer;
}
