// The only way in and out of a command, so that no control character or credential reaches the screen.
import { readFile } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { getSystemErrorMap } from 'node:util';
import { WrongUse } from './exit.js';
import { Secrets } from './secrets.js';

/** `process` fits. */
export interface Streams {
  stdin: AsyncIterable<Uint8Array>;
  stdout: { write(text: string): unknown };
  stderr: { write(text: string): unknown; isTTY?: boolean };
}

// Besides the controls: what breaks a line, and what reorders the text around it.
export const UNPRINTABLE = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;

const PROGRESS_EVERY_MS = { screen: 100, log: 5000 };

/** One line of plain text. Its escapes are JSON's, so a line of JSON keeps its value. */
export const printable = (text: string): string =>
  text.replace(UNPRINTABLE, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`);

export const nameOf = (file: string): string => (file === '-' ? 'standard input' : file);

export class Terminal {
  readonly #streams: Streams;
  readonly #json: boolean;
  #stdin: Promise<Buffer> | undefined;
  #secrets: Secrets | undefined;
  #progressAt = Date.now();
  #progressOnScreen = false;

  constructor(streams: Streams, json: boolean) {
    this.#streams = streams;
    this.#json = json;
  }

  /** From now on, these values of headers are printed as a placeholder. */
  hide(headerValues: string[]): void {
    this.#secrets = new Secrets(headerValues);
  }

  /** JSON without what is hidden. Text that will be cut needs it: half a secret is not found. */
  stringify(value: unknown, indent?: number): string {
    return JSON.stringify(value, this.#secrets?.replacer, indent);
  }

  /** The bytes of a file, or of standard input for `-`. */
  async read(file: string): Promise<Buffer> {
    if (file === '-') {
      this.#stdin ??= buffer(this.#streams.stdin);
      return this.#stdin;
    }
    return readFile(file).catch(({ errno = 0, message }: NodeJS.ErrnoException) => {
      throw new WrongUse(`cannot read ${file}: ${getSystemErrorMap().get(errno)?.[1] ?? message}`);
    });
  }

  /** A command's result: `value` under `--json`, else the lines. */
  report(value: unknown, lines: () => Iterable<string>): void {
    if (this.#json) this.data(value);
    else this.#say('stdout', lines());
  }

  /** A result that is JSON with or without `--json`. */
  data(value: unknown): void {
    this.#write('stdout', this.stringify(value, 2).split('\n'));
  }

  /** Results that are JSON Lines, or one array under `--json`. */
  list(values: unknown[]): void {
    this.report(values, () => values.map((value) => JSON.stringify(value)));
  }

  /** A line for whoever watches, while a command works. Under `--json` it is left out. */
  line(text: string): void {
    if (!this.#json) this.#say('stdout', [text]);
  }

  /** Says something beside the result, on standard error. */
  note(...lines: string[]): void {
    this.#say('stderr', lines);
  }

  /** One line that is rewritten on a screen, and a line now and then in a log. Quick work shows none. */
  progress(text: string): void {
    const { stderr } = this.#streams;
    if (Date.now() - this.#progressAt < PROGRESS_EVERY_MS[stderr.isTTY ? 'screen' : 'log']) return;
    this.#progressAt = Date.now();
    this.#progressOnScreen = stderr.isTTY === true;
    stderr.write(stderr.isTTY ? `\r\x1b[K${printable(text)}` : `${printable(text)}\n`);
  }

  /** Progress for work that cannot say how far it is. */
  during<T>(text: string, work: Promise<T>): Promise<T> {
    const start = Date.now();
    const seconds = () => Math.round((Date.now() - start) / 1000);
    const timer = setInterval(() => this.progress(`${text}: ${seconds()} s`), 1000);
    return work.finally(() => clearInterval(timer));
  }

  #say(stream: 'stdout' | 'stderr', lines: Iterable<string>): void {
    this.#write(stream, this.#secrets ? Array.from(lines, this.#secrets.inText) : lines);
  }

  #write(stream: 'stdout' | 'stderr', lines: Iterable<string>): void {
    if (this.#progressOnScreen) this.#streams.stderr.write('\r\x1b[K');
    this.#progressOnScreen = false;
    this.#streams[stream].write(Array.from(lines, (line) => `${printable(line)}\n`).join(''));
  }
}

/** A value as indented JSON, line by line. */
export const jsonLines = (value: unknown): string[] => JSON.stringify(value, null, 2).split('\n');
