import { runInNewContext } from 'node:vm';
import { Ajv } from 'ajv';
import { Ajv2019 } from 'ajv/dist/2019.js';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { at } from '../json.ts';

const OPTIONS = {
  strict: false,
  validateFormats: false,
  unicodeRegExp: false,
  addUsedSchema: false,
  logger: false,
} as const;
const DIALECTS: Record<string, typeof Ajv> = {
  'json-schema.org/draft/2020-12/schema': Ajv2020,
  'json-schema.org/draft/2019-09/schema': Ajv2019,
  'json-schema.org/draft-07/schema': Ajv,
};
const VALIDATION_MS = 2000;
const shared = new Map<typeof Ajv, Ajv>();

function chooseDialect(schema: unknown): typeof Ajv | undefined {
  const declared = at(schema, '$schema');
  return declared === undefined ? Ajv2020 : DIALECTS[String(declared).replace(/^https?:\/\/|#$/g, '')];
}

/** A new validator for a schema's dialect, if it is one that we know. */
export function createValidator(schema: unknown): Ajv | undefined {
  const Dialect = chooseDialect(schema);
  return Dialect && new Dialect(OPTIONS);
}

/** Uses a validator on a server's schema. A dialect that we do not know is given the benefit of the doubt. */
function withValidator(schema: unknown, use: (ajv: Ajv, bare: object) => string | undefined): string | undefined {
  const Dialect = chooseDialect(schema);
  if (!Dialect) return undefined;
  const ajv = shared.get(Dialect) ?? new Dialect(OPTIONS);
  shared.set(Dialect, ajv);
  try {
    // A schema's patterns are the server's, and may never finish matching.
    const work = (): string | undefined => use(ajv, { ...(schema as object), $schema: undefined });
    return runInNewContext('work()', { work }, { timeout: VALIDATION_MS });
  } catch {
    // Ajv cannot compile every valid schema, such as one with another language's regular expressions.
    shared.delete(Dialect);
    return undefined;
  }
}

export function findSchemaError(schema: unknown): string | undefined {
  return withValidator(schema, (ajv, bare) =>
    ajv.validateSchema(bare) ? undefined : ajv.errorsText(ajv.errors?.slice(0, 1), { dataVar: 'schema' }),
  );
}

export function mismatch(schema: unknown, value: unknown): string | undefined {
  return withValidator(schema, (ajv, bare) =>
    ajv.validate(bare, value) ? undefined : ajv.errorsText(ajv.errors, { dataVar: 'structuredContent' }),
  );
}
