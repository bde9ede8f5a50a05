// Finds the calling code of a country, as people name it.
import { type CountryCode, getCountries, getCountryCallingCode } from 'libphonenumber-js';

/** Everyday names that Intl does not give. */
const ALIASES: [CountryCode, string[]][] = [
  ['US', ['USA', 'United States of America']],
  ['GB', ['Great Britain', 'England', 'Scotland', 'Wales', 'Northern Ireland']],
  ['AE', ['UAE']],
  ['CZ', ['Czech Republic']],
  ['TR', ['Turkey']],
];

const spelling = (name: string) =>
  name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\b(the|and)\b/g, '')
    .replace(/\bsaint\b/g, 'st')
    .replace(/[^\p{L}\d]/gu, '');

let known: Map<string, string> | undefined;

function codesByName(): Map<string, string> {
  const styles = (['long', 'short'] as const).map(
    (style) => new Intl.DisplayNames('en', { type: 'region', style }),
  );
  const aliases = new Map(ALIASES);
  const codes = new Map<string, string>();
  for (const country of getCountries()) {
    const code = getCountryCallingCode(country);
    const names = styles.flatMap((style) => style.of(country) ?? []);
    for (const name of [code, country, ...names, ...(aliases.get(country) ?? [])]) {
      codes.set(spelling(name), code);
    }
  }
  // Namibia, or "not available".
  codes.delete('na');
  return codes;
}

/** Takes a two-letter ISO code, an English name, or the calling code itself. */
export function callingCodeOf(country: string): string | undefined {
  known ??= codesByName();
  const digits = /^['+]*(?:00)?(\d{1,3})(?:[.,]0+)?$|\+(\d{1,3})\b/.exec(country);
  return known.get(digits?.[1] ?? digits?.[2] ?? spelling(country));
}
