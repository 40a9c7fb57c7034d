// What in an entry may be a secret, and so stays out of project files and off the screen.
import { existsSync } from 'node:fs';
import { holdsSecret, MASK } from '@plugboard/core';

const PLAIN_VARIABLE =
  /_FILE$|_DIR$|^PG(?:HOST|PORT|USER|DATABASE|SSLMODE)$|_USERNAME$|^(?:no|https?)_proxy$|^(?:TZ|LANG|PATH|BROWSER|DISPLAY|NODE_EXTRA_CA_CERTS)$/i;
const PLAIN_FIELDS = new Set(['type', 'cwd']);
const REFERENCE = /^\$\{[\w:]+\}$|^\{env:\w+\}$/;
const OPTION = /^(?:-\w|--[a-z][a-z-]*)$/;
const SCOPED_PACKAGE = /^@[\w.-]+\/[\w.@-]+$/;

/** Any variable that is not known to be plain is treated as one. */
export function isSecretVariable(name: string, value: string): boolean {
  // A proxy's address may hold a login, with or without a scheme before it.
  return !PLAIN_VARIABLE.test(name) || holdsSecret(value) || (/proxy$/i.test(name) && value.includes('@'));
}

/** Among the arguments of our servers: a URL with a password, or a calendar feed, whose address is its password. */
export function isSecretArgument(arg: string, previous = ''): boolean {
  const isFeed = /^(?:https?|webcals?):\/\//i.test(arg) && !['--api-url', '--caldav'].includes(previous);
  return isFeed || holdsSecret(arg);
}

/** Someone else's server may take a secret in any argument. */
function mayBeSecret(arg: string): boolean {
  return !(OPTION.test(arg) || SCOPED_PACKAGE.test(arg) || existsSync(arg));
}

/** An entry for showing. Of one that we did not write, only what is known to be plain is shown. */
export function describeEntry(name: string, entry: unknown, isOurs: boolean): string {
  const plainLists = new Set<unknown>();
  const hide = function (this: unknown, key: string, value: unknown): unknown {
    if (key === 'env_vars' || key === 'tools') plainLists.add(value);
    if (typeof value === 'object' || typeof value === 'boolean') return value;
    const text = String(value);
    if (REFERENCE.test(text) || plainLists.has(this)) return text;
    if (Array.isArray(this))
      return (isOurs ? isSecretArgument : mayBeSecret)(text, this[Number(key) - 1]) ? MASK : text;
    if (key === 'command') return isOurs || !text.includes(' ') || existsSync(text) ? text : MASK;
    return PLAIN_FIELDS.has(key) || !isSecretVariable(key, text) ? text : MASK;
  };
  return `${JSON.stringify(name)}: ${JSON.stringify(entry, hide, 2)}`;
}
