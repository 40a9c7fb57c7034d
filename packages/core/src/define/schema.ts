import * as z from 'zod';

export interface JsonSchema {
  type?: string | string[];
  description?: string;
  properties?: Record<string, JsonSchema>;
  required?: string[];
  items?: JsonSchema;
  additionalProperties?: JsonSchema | boolean;
  anyOf?: JsonSchema[];
  [keyword: string]: unknown;
}

export type ObjectSchema = JsonSchema & { type: 'object'; properties: Record<string, JsonSchema> };

const LOOKAROUND = /\(\?<?[=!]/;

/** Hosts refuse exclusive bounds. The looser bound is safe, because zod still checks the call. */
function bounds({ type, minimum, maximum, exclusiveMinimum, exclusiveMaximum }: JsonSchema): JsonSchema {
  const step = type === 'integer' ? 1 : 0;
  const least = typeof exclusiveMinimum === 'number' ? exclusiveMinimum + step : minimum;
  const most = typeof exclusiveMaximum === 'number' ? exclusiveMaximum - step : maximum;
  return {
    minimum: least === Number.MIN_SAFE_INTEGER ? undefined : least,
    maximum: most === Number.MAX_SAFE_INTEGER ? undefined : most,
  };
}

function rewrite(given: JsonSchema, named: Record<string, JsonSchema>): JsonSchema {
  const portable = (part: JsonSchema): JsonSchema => rewrite(part, named);
  // zod refers to a schema that has an id even when told to inline.
  const schema = typeof given.$ref === 'string' ? { ...named[given.$ref.replace('#/$defs/', '')], ...given } : given;
  const { type, properties, items, additionalProperties, pattern } = schema;
  const alternatives = (schema.anyOf ??
    schema.oneOf ??
    (Array.isArray(type) ? type.map((one) => ({ type: one })) : undefined)) as JsonSchema[] | undefined;
  const rewritten: JsonSchema = {
    ...schema,
    ...bounds(schema),
    type: Array.isArray(type) ? undefined : type,
    enum: 'const' in schema ? [schema.const] : schema.enum,
    anyOf: alternatives?.map(portable),
    properties:
      properties && Object.fromEntries(Object.entries(properties).map(([name, one]) => [name, portable(one)])),
    items: type === 'array' ? portable(items || {}) : undefined,
    additionalProperties: typeof additionalProperties === 'object' ? portable(additionalProperties) : undefined,
    pattern: schema.format || LOOKAROUND.test(String(pattern)) ? undefined : pattern,
    $schema: undefined,
    $defs: undefined,
    $ref: undefined,
    const: undefined,
    oneOf: undefined,
    propertyNames: undefined,
    exclusiveMinimum: undefined,
    exclusiveMaximum: undefined,
  };
  return Object.fromEntries(Object.entries(rewritten).filter(([, value]) => value !== undefined));
}

/** A zod schema as JSON Schema, in the subset that every host and model provider accepts. */
export function portableSchema(schema: z.ZodType, io: 'input' | 'output'): ObjectSchema {
  const generated = z.toJSONSchema(schema, { io, cycles: 'throw', reused: 'inline' });
  return rewrite(generated as JsonSchema, (generated.$defs ?? {}) as Record<string, JsonSchema>) as ObjectSchema;
}
