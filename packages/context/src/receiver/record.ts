import { type FileHandle, mkdir, open, writeFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import type { Provenance } from './types.js';

/** The evidence of one consumption. It holds a digest in place of the data. */
export interface ContextRecord {
  message_type: 'RECORD';
  receiver: string;
  provider: string;
  context_type: string;
  schema_version: string;
  scope: string | null;
  fields: readonly string[] | null;
  request_id: string;
  digest: string;
  timestamp: string;
  cached: boolean;
}

/** Settles once the RECORD is safe. If it throws or rejects, the read fails. */
export type Recorder = (record: ContextRecord) => unknown;

export const recordOf = (receiver: string, context: Provenance): ContextRecord => ({
  message_type: 'RECORD',
  receiver,
  provider: context.provider,
  context_type: context.type,
  schema_version: context.schemaVersion,
  scope: context.scope ?? null,
  fields: context.fields ?? null,
  request_id: context.requestId,
  digest: context.digest,
  timestamp: new Date().toISOString(),
  cached: context.cached,
});

/** Appends to a JSON Lines file. Records that wait together share one write and one flush. */
export function fileRecorder(file: string): Recorder {
  const path = resolve(file);
  let previous: Promise<unknown> = Promise.resolve();
  let batch: { lines: string[]; written: Promise<void> } | undefined;
  let isSound = false;

  // Opened for each batch, so that the file can be rotated and there is nothing to close.
  async function append(lines: string): Promise<void> {
    const wasSound = isSound;
    isSound = false;
    const handle = await openToAppend(path);
    try {
      const bytes = Buffer.from(wasSound || (await endsLine(handle)) ? lines : `\n${lines}`);
      // One write, so that another process's lines cannot land inside ours.
      const { bytesWritten } = await handle.write(bytes);
      if (bytesWritten < bytes.length) throw new Error(`${path} took only part of a write`);
      await handle.datasync();
    } finally {
      await handle.close();
    }
    isSound = true;
  }

  return (record) => {
    if (!batch) {
      const lines: string[] = [];
      const written = previous.then(() => {
        batch = undefined;
        return append(lines.join(''));
      });
      previous = written.catch(() => {});
      batch = { lines, written };
    }
    batch.lines.push(`${JSON.stringify(record)}\n`);
    return batch.written;
  };
}

async function openToAppend(path: string): Promise<FileHandle> {
  // For the owner alone: a scope can name a person.
  const openFile = () => open(path, 'a+', 0o600);
  return openFile().catch(() => createPrivately(dirname(path)).then(openFile));
}

/** By default a gate's store shares this folder, and whichever comes first makes it. */
async function createPrivately(folder: string): Promise<void> {
  if (await mkdir(folder, { recursive: true, mode: 0o700 })) {
    await writeFile(join(folder, '.gitignore'), '*\n', { mode: 0o600 });
  }
}

/** A crash or a full disk can leave half a line, which must not spoil the next record. */
async function endsLine(handle: FileHandle): Promise<boolean> {
  const { size } = await handle.stat();
  if (size === 0) return true;
  const { buffer } = await handle.read(Buffer.alloc(1), 0, 1, size - 1);
  return buffer.toString() === '\n';
}
