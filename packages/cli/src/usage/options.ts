import { InvalidArgumentError, Option } from 'commander';

export function jsonObject(text: string): object {
  try {
    const value = JSON.parse(text);
    if (value?.constructor === Object) return value;
  } catch {}
  throw new InvalidArgumentError('It must be a JSON object.');
}

/** `--x a,b` and `--x a --x b` are the same. */
export const commaList = (text: string, earlier: string[] = []): string[] => [
  ...earlier,
  ...text.split(',').map((item) => item.trim()),
];

export const pointersOption = () =>
  new Option('--pointers <json>', "the gate's pointers, if it has a schema of its own").argParser(
    jsonObject,
  );
