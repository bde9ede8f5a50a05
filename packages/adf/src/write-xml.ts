import type { Element } from './element.js';

/** Characters that XML 1.0 cannot hold, even as a reference. */
export const NOT_XML = /[^\t\n\r -\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/gu;

const NAMED: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

/** An ADF document of one prospect. */
export function writeXml(prospect: Element): string {
  const prolog = '<?xml version="1.0" encoding="UTF-8"?>\n<?adf version="1.0"?>\n';
  return `${prolog}<adf>\n${lines(prospect, '  ')}</adf>\n`;
}

function lines({ name, attributes, text, children }: Element, indent: string): string {
  let tag = name;
  // A parser turns a literal tab or line break in an attribute into a space.
  for (const [key, value] of attributes) tag += ` ${key}="${escaped(value, /[&<>"\t\n\r]/g)}"`;
  const content =
    children.length > 0
      ? `\n${children.map((child) => lines(child, `${indent}  `)).join('')}${indent}`
      : escaped(text, /[&<>\r]/g);
  return `${indent}<${tag}>${content}</${name}>\n`;
}

function escaped(text: string, special: RegExp): string {
  return text
    .replace(NOT_XML, ' ')
    .replace(special, (character) => NAMED[character] ?? `&#${character.charCodeAt(0)};`);
}
