// Whether a row's country says that its phones are not from the region they are read by.
import { getCountryCallingCode } from 'libphonenumber-js';
import type { Region } from '../subject.js';
import { brief } from '../words.js';
import { callingCodeOf } from './countries.js';

interface Titled {
  title: string;
  cell: string;
}

interface Coded extends Titled {
  code: string | undefined;
}

interface Origin {
  /** The row's calling code, if it is not the region's. */
  foreign?: string | undefined;
  /** Why its phones may be misread, where that is not certain. */
  doubt?: string | undefined;
}

function withCode({ title, cell }: Titled): Coded {
  // Under another title, a bare number is more likely the country's id in a database.
  const isId = /^(?!00)[\d.,]+$/.test(cell) && !/code/i.test(title);
  return { title, cell, code: isId ? undefined : callingCodeOf(cell) };
}

/** Takes the cells that are not blank. `hints` count only in a row without `countries`. */
export function originOf(countries: Titled[], hints: Titled[], region: Region): Origin {
  const isForeign = ({ code }: Coded) => code && code !== getCountryCallingCode(region);
  const asRegion = `read as a phone from ${region}`;
  const doubtedBy = (columns: Coded[]): Origin => {
    const one = columns.find(isForeign);
    return { doubt: one && `${asRegion}, though "${brief(one.title)}" suggests +${one.code}` };
  };
  if (countries.length === 0) return doubtedBy(hints.map(withCode));

  const given = countries.map(withCode);
  // A code in digits is about the phone, and a name may be about the address.
  const dialled = given.filter(({ cell, code }) => code && /\d/.test(cell));
  const deciding = dialled.length > 0 ? dialled : given;
  const unknown = deciding.find(({ code }) => !code);
  // Where they disagree, a missed opt-out is worse than a stranger's restriction.
  if (deciding.some(isForeign) && deciding.some((one) => one.code && !isForeign(one))) {
    return doubtedBy(deciding);
  }
  return {
    foreign: deciding.find(isForeign)?.code,
    doubt: unknown && `unknown country "${brief(unknown.cell)}", so ${asRegion}`,
  };
}
