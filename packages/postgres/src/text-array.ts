const TEXT_OID = 25;
const NULL_LENGTH = -1;

/** A `text[]` parameter in binary form. As text, both ends would work on every quote in the JSON. */
export function textArray(items: (string | null)[]): Buffer {
  // Dimensions, whether any item is null, the items' type, their number, and the first index.
  const header = [1, Number(items.includes(null)), TEXT_OID, items.length, 1];
  let size = 4 * (header.length + items.length);
  for (const item of items) size += Buffer.byteLength(item ?? '');
  const buffer = Buffer.allocUnsafe(size);
  let offset = 0;
  for (const field of header) offset = buffer.writeInt32BE(field, offset);
  for (const item of items) {
    const length = buffer.write(item ?? '', offset + 4);
    offset = buffer.writeInt32BE(item === null ? NULL_LENGTH : length, offset) + length;
  }
  return buffer;
}
