/** An XML element as ADF uses it: lower-case names, and text or children but no order between them. */
export interface Element {
  name: string;
  attributes: Map<string, string>;
  text: string;
  children: Element[];
}

export function element(name: string, text = '', children: Element[] = []): Element {
  return { name, attributes: new Map(), text, children };
}

export function childrenNamed(parent: Element, name: string): Element[] {
  return parent.children.filter((child) => child.name === name);
}

export function isEmpty({ text, attributes, children }: Element): boolean {
  return text === '' && attributes.size === 0 && children.every(isEmpty);
}

/**
 * What an element holds, as JSON: `@name` for an attribute, `#text` for text beside other members,
 * and an array for a repeated child, in which `null` keeps the place of an empty one.
 */
export function toJson(from: Element): unknown {
  if (isEmpty(from)) return null;
  const members: [string, unknown][] = [...from.attributes].map(([name, text]) => [
    `@${name}`,
    text,
  ]);
  const groups = new Map<string, unknown[]>();
  for (const child of from.children) {
    const group = groups.get(child.name) ?? [];
    group.push(toJson(child));
    groups.set(child.name, group);
  }
  for (const [name, group] of groups) {
    if (group.some((value) => value !== null))
      members.push([name, group.length > 1 ? group : group[0]]);
  }
  if (members.length === 0) return from.text;
  if (from.text) members.push(['#text', from.text]);
  return Object.fromEntries(members);
}
