import { expect, test } from 'vitest';
import * as z from 'zod';
import { portableSchema } from './schema.ts';

const point = z.object({ x: z.number() }).meta({ id: 'point' });
const inlined = { type: 'object', properties: { x: { type: 'number' } }, required: ['x'] };

test.each([
  ['int', z.int(), { type: 'integer' }],
  ['positive', z.int().positive(), { type: 'integer', minimum: 1 }],
  ['literal', z.literal('a'), { type: 'string', enum: ['a'] }],
  ['record', z.record(z.string(), z.boolean()), { type: 'object', additionalProperties: { type: 'boolean' } }],
  ['nullable', z.string().nullable(), { anyOf: [{ type: 'string' }, { type: 'null' }] }],
  ['datetime', z.iso.datetime(), { type: 'string', format: 'date-time' }],
  ['lookaround', z.string().regex(/^(?!a)/), { type: 'string' }],
  ['array of anything', z.array(z.unknown()), { type: 'array', items: {} }],
  ['named schema', z.array(point), { type: 'array', items: inlined }],
])('%s goes out in the portable subset', (_case, schema, expected) => {
  expect(portableSchema(z.object({ const: schema }), 'input')).toEqual({
    type: 'object',
    properties: { const: expected },
    required: ['const'],
  });
});
