import { readFileSync } from 'node:fs';
import { InvalidInput, messageOf } from '../errors.ts';
import { conceal } from './redact.ts';

function readSecretFile(variable: string, path: string): string {
  let value: string;
  try {
    value = readFileSync(path, 'utf8').trim();
  } catch (error) {
    throw new InvalidInput(`${variable} names a file that cannot be read: ${messageOf(error)}`);
  }
  if (!value) throw new InvalidInput(`${variable} names an empty file. Put the secret in ${path}.`);
  return value;
}

export function readSecret(name: string): string | undefined {
  const direct = process.env[name];
  const path = process.env[`${name}_FILE`];
  if (direct && path) throw new InvalidInput(`Both ${name} and ${name}_FILE are set. Keep one.`);
  const value = path ? readSecretFile(`${name}_FILE`, path) : direct || undefined;
  if (value) conceal(value);
  return value;
}
