import type { Options, ServerDefinition } from '../define/server.ts';
import { COMMON_ENVIRONMENT, COMMON_OPTIONS } from './options.ts';

export function columns(rows: [string, string][]): string {
  const width = Math.max(...rows.map(([label]) => label.length));
  return rows.map(([label, text]) => `  ${label.padEnd(width)}  ${text}`).join('\n');
}

export function optionsHelp(options: Options): string {
  return columns(Object.entries(options).map(([name, { value, help }]) => [`--${name} ${value ?? ''}`, help]));
}

export function helpText(server: ServerDefinition): string {
  return [
    server.description,
    `Usage: ${server.name} [options] ${server.usage ?? ''}`.trimEnd(),
    `Options:\n${optionsHelp({ ...server.options, ...COMMON_OPTIONS })}`,
    `Environment:\n${columns(Object.entries({ ...server.environment, ...COMMON_ENVIRONMENT }))}`,
    'A secret can also come from a file: set NAME_FILE to its path.',
  ].join('\n\n');
}
