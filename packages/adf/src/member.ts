import { toPointer } from '@acp-gate/core/internal';
import { type Format, TEXT } from './formats.js';

/** A place in a snapshot that remembers what was taken from it, so that export can list the rest. */
export class Member {
  readonly value: unknown;
  readonly #parent: Member | undefined;
  readonly #members = new Map<string, Member>();
  #taken: 'none' | 'part' | 'all' = 'none';

  constructor(value: unknown, parent?: Member) {
    this.value = value;
    this.#parent = parent;
  }

  get(key: string): Member {
    let member = this.#members.get(key);
    if (!member) {
      const object = typeof this.value === 'object' ? Object(this.value) : {};
      member = new Member(object[key], this);
      this.#members.set(key, member);
    }
    return member;
  }

  items(): Member[] {
    return Array.isArray(this.value) ? this.value.map((_, index) => this.get(`${index}`)) : [];
  }

  /** The value as ADF writes it, or undefined if there is none that the format can hold. */
  take(format: Format = TEXT): string | undefined {
    if (typeof this.value === 'object' || isBlank(this.value)) return undefined;
    const written = format.write(String(this.value).trim());
    if (written !== undefined) this.dismiss();
    return written;
  }

  /** Keeps this member out of `rest`. */
  dismiss(): void {
    this.#taken = 'all';
    for (let above = this.#parent; above; above = above.#parent) {
      if (above.#taken === 'none') above.#taken = 'part';
    }
  }

  /** JSON Pointers to the largest members from which nothing was taken. */
  rest(pointer = ''): string[] {
    if (this.#taken === 'all' || isBlank(this.value)) return [];
    return this.#taken === 'none' ? [pointer] : this.restWithin(pointer);
  }

  restWithin(pointer: string): string[] {
    return Object.keys(this.value as object).flatMap((key) =>
      this.get(key).rest(pointer + toPointer([key])),
    );
  }
}

function isBlank(value: unknown): boolean {
  if (typeof value === 'string') return value.trim() === '';
  return value == null || (typeof value === 'object' && Object.values(value).every(isBlank));
}
