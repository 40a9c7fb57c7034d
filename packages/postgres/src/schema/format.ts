// What the map and a table's own description write alike.
import { count, oneLine } from '@plugboard/core';
import type { Relation } from '../catalog/relations.ts';
import { formatEstimate } from '../query/estimates.ts';
import type { Enum, Outline } from './outlines.ts';

/** A table needs no label. */
const KIND_LABELS: Record<string, string> = { v: 'view', m: 'materialized view', f: 'foreign table' };

const SHORT_TYPES = new Map([
  ['integer', 'int'],
  ['boolean', 'bool'],
  ['character varying', 'varchar'],
  ['character', 'char'],
  ['double precision', 'float8'],
]);

/** The usual short spelling, which is also valid SQL. */
export function shortenType(type: string): string {
  return type
    .replace(/^(timestamp|time)(\(\d\))? with time zone/, '$1tz$2')
    .replace(/^(timestamp|time)(\(\d\))? without time zone/, '$1$2')
    .replace(/^[a-z ]+(?=$|[([])/, (base) => SHORT_TYPES.get(base) ?? base);
}

export function formatComment(comment: string | null, longest?: number): string {
  return comment ? ` /* ${oneLine(comment, longest)} */` : '';
}

export function formatTitle({ qualified, kind }: Relation, outline: Outline, longestComment?: number): string {
  const { rows, partitions, partitionKey, hasRowSecurity, comment } = outline;
  const words = [
    qualified,
    KIND_LABELS[kind],
    rows !== null && `~${formatEstimate(rows)}`,
    partitionKey && `${count(partitions ?? 0, 'partition')} by ${partitionKey}`,
    hasRowSecurity && 'row security',
  ];
  return words.filter(Boolean).join(' ') + formatComment(comment, longestComment);
}

export function formatEnum({ name, labels }: Enum): string {
  return `enum ${name}: ${labels.join(', ')}`;
}
