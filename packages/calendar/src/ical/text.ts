import type { Property } from './component.ts';

const PARAMETER = /;([\w-]+)=([^";]*(?:"[^"]*"[^";]*)*)/g;
const CARETS: Record<string, string> = { '^n': '\n', "^'": '"', '^^': '^' };

/** See encoding.ts for how text is held. */
export const toBytes = (text: string): string => Buffer.from(text).toString('latin1');
export const fromBytes = (bytes: string): string => Buffer.from(bytes, 'latin1').toString();

export function readText(line: Property | undefined): string {
  if (!line) return '';
  if (!/[\\\x80-\xff]/.test(line.value)) return line.value;
  return fromBytes(line.value).replace(/\\([\\;,:"nN])/g, (_all, escaped: string) =>
    /n/i.test(escaped) ? '\n' : escaped,
  );
}

/** A keyword such as a STATUS, in capitals. */
export const readKeyword = (line: Property | undefined): string => line?.value.trim().toUpperCase() ?? '';

/** Line breaks of every kind become `\n`, and the controls that the format forbids are dropped. */
export function escapeText(text: string): string {
  const escaped = text.replace(/[\\;,]/g, '\\$&').replace(/\r\n|[\r\n\v\f\u0085\u2028\u2029]/g, '\\n');
  return toBytes(escaped.replace(/[^\P{Cc}\t]/gu, ''));
}

export function readParameter({ parameters }: Property, name: string): string | undefined {
  if (!parameters) return undefined;
  PARAMETER.lastIndex = 0;
  for (let match = PARAMETER.exec(parameters); match; match = PARAMETER.exec(parameters)) {
    if (match[1]?.toUpperCase() !== name) continue;
    const value = match[2] as string;
    if (!/["^\x80-\xff]/.test(value)) return value;
    return fromBytes(value).replace(/"|\^[n'^]/g, (mark) => CARETS[mark] ?? '');
  }
  return undefined;
}

/** Sets parameters, or removes those given as undefined. The others stay as written. */
export function withParameters(line: Property, changes: Record<string, string | undefined>): Property {
  let { parameters } = line;
  for (const [name, value] of Object.entries(changes)) {
    const old = readParameter(line, name);
    if (old === value) continue;
    const written = value === undefined ? '' : `;${name}=${toBytes(/[;:,]/.test(value) ? `"${value}"` : value)}`;
    parameters =
      old === undefined
        ? parameters + written
        : parameters.replace(PARAMETER, (all, found: string) => (found.toUpperCase() === name ? written : all));
  }
  return { name: line.name, value: line.value, parameters };
}

/** The email address of an ATTENDEE or ORGANIZER, in lower case. */
export function readAddress(line: Property): string {
  const value = readText(line).trim();
  return (
    /^mailto:/i.test(value) ? value.slice('mailto:'.length) : (readParameter(line, 'EMAIL') ?? value)
  ).toLowerCase();
}
