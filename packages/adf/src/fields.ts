import { childrenNamed, type Element, element, isEmpty } from './element.js';
import { type Format, TEXT, token } from './formats.js';
import type { Member } from './member.js';

export type Members = Record<string, unknown>;

/** One correspondence between ADF and the envelope, in both directions. */
export interface Field {
  /** Moves values out of the element. What stays there has no place in the envelope. */
  read(from: Element, into: Members): void;
  write(from: Member, into: Element): void;
}

export function all(...fields: Field[]): Field {
  return {
    read(from, into) {
      for (const field of fields) field.read(from, into);
    },
    write(from, into) {
      for (const field of fields) field.write(from, into);
    },
  };
}

/** The element's own text. */
export function content(member: string, format = TEXT): Field {
  return {
    read(from, into) {
      if (put(into, member, from.text, format)) from.text = '';
    },
    write(from, into) {
      into.text = from.get(member).take(format) ?? '';
    },
  };
}

export function attribute(name: string, member: string, format = TEXT): Field {
  return {
    read(from, into) {
      if (put(into, member, from.attributes.get(name), format)) from.attributes.delete(name);
    },
    write(from, into) {
      const text = from.get(member).take(format);
      if (text !== undefined) into.attributes.set(name, text);
    },
  };
}

interface Leaf {
  format?: Format;
  /** Attributes, which mean nothing without the text. */
  qualifiers?: Field[];
  /** An attribute that tells siblings apart, and its values: the one to write first, '' for absent. */
  where?: [attribute: string, written: string, ...alsoRead: string[]];
}

/** A child whose text is one member. */
export function leaf(name: string, member: string, options: Leaf = {}): Field {
  const { format = TEXT, qualifiers = [], where = [] } = options;
  const [key, ...values]: string[] = where;
  const qualifier = all(...qualifiers);
  return {
    read(from, into) {
      for (const child of from.children) {
        if (child.name !== name) continue;
        if (key && !values.includes(token(child.attributes.get(key)))) continue;
        if (child.text && !put(into, member, child.text, format)) continue;
        qualifier.read(child, child.text ? into : {});
        child.text = '';
        if (key) child.attributes.delete(key);
      }
    },
    write(from, into) {
      const text = from.get(member).take(format);
      if (text === undefined) return;
      const child = element(name, text);
      if (key && values[0]) child.attributes.set(key, values[0]);
      qualifier.write(from, child);
      into.children.push(child);
    },
  };
}

/** The first child of a name. */
export function child(name: string, ...fields: Field[]): Field {
  return nested(name, all(...fields), (written) => !isEmpty(written));
}

/** The same, for a child that the DTD wants even when it is empty. */
export function requiredChild(name: string, ...fields: Field[]): Field {
  return nested(name, all(...fields), () => true);
}

function nested(name: string, field: Field, keep: (written: Element) => boolean): Field {
  return {
    read(from, into) {
      const first = from.children.find((child) => child.name === name && !isEmpty(child));
      if (first) field.read(first, into);
    },
    write(from, into) {
      const written = writeElement(name, field, from);
      if (keep(written)) into.children.push(written);
    },
  };
}

/** Every child of a name, as an array. */
export function each(name: string, member: string, ...fields: Field[]): Field {
  const field = all(...fields);
  return {
    read(from, into) {
      const items = childrenNamed(from, name).map((child) => readMembers(field, child));
      putAll(into, member, items.filter(hasMembers));
    },
    write(from, into) {
      for (const item of from.get(member).items()) child(name, field).write(item, into);
    },
  };
}

/** Fields of the same element that the envelope keeps in an object of their own. */
export function within(member: string, ...fields: Field[]): Field {
  const field = all(...fields);
  return {
    read(from, into) {
      const members = (into[member] ?? {}) as Members;
      field.read(from, members);
      if (hasMembers(members)) into[member] = members;
    },
    write: (from, into) => field.write(from.get(member), into),
  };
}

/** Writes an empty child where the DTD wants one of these and the envelope had none. */
export function required(name: string, ...alternatives: string[]): Field {
  const names = [name, ...alternatives];
  return {
    read() {},
    write(_from, into) {
      if (!into.children.some((child) => names.includes(child.name)))
        into.children.push(element(name));
    },
  };
}

/** A form that import understands and export does not write. */
export function readOnly({ read }: Field): Field {
  return { read, write() {} };
}

/** Another member to export from, when the fields before it gave no child of this name. */
export function otherwise(name: string, field: Field): Field {
  return {
    read() {},
    write(from, into) {
      if (childrenNamed(into, name).length === 0) field.write(from, into);
    },
  };
}

export function readMembers(field: Field, from: Element): Members {
  const members = {};
  field.read(from, members);
  return members;
}

export function writeElement(name: string, field: Field, from: Member): Element {
  const written = element(name);
  field.write(from, written);
  return written;
}

export function hasMembers(members: Members | undefined): members is Members {
  return members !== undefined && Object.keys(members).length > 0;
}

export function putAll(into: Members, member: string, items: Members[]): void {
  if (items.length > 0) into[member] = items;
}

/** Sets a member, unless the text does not fit or the member already has another value. */
function put(into: Members, member: string, text: string | undefined, format: Format): boolean {
  const value = text ? format.read(text) : undefined;
  if (value === undefined) return false;
  into[member] ??= value;
  return into[member] === value;
}
