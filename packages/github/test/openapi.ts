import { readFileSync } from 'node:fs';
import { Ajv } from 'ajv';
import type { Json, Seen } from './types.ts';

export interface Validator {
  request(seen: Seen): string[];
  reply(seen: Seen, status: number, json: unknown): string[];
}

/** `Link` supplies these, though not every route lists them. */
const FROM_LINK = ['after'];

let loaded: Validator | undefined;

/** Checks traffic against GitHub's OpenAPI description, if GITHUB_OPENAPI names its file. */
export function openApiValidator(): Validator | undefined {
  const file = process.env.GITHUB_OPENAPI;
  if (!file || loaded) return loaded;
  const description = JSON.parse(readFileSync(file, 'utf8'), (key, value) => {
    // OpenAPI 3.0 allows `nullable` without a type, and leaves null out of a nullable enum.
    if (key === 'examples' || key === 'x-webhooks') return undefined;
    if (value?.nullable !== true) return value;
    const { nullable: _nullable, ...schema } = value;
    return { anyOf: [{ type: 'null' }, schema] };
  });
  const checker = (coerceTypes: boolean) => {
    const ajv = new Ajv({
      strict: false,
      validateFormats: false,
      validateSchema: false,
      allErrors: true,
      coerceTypes,
      inlineRefs: false,
      code: { optimize: false },
    });
    ajv.addSchema({ components: { schemas: description.components.schemas } }, 'github');
    const compiled = new Map<unknown, ReturnType<Ajv['compile']>>();
    return (what: string, schema: Json, value: unknown): string[] => {
      const validate =
        compiled.get(schema) ?? ajv.compile(JSON.parse(JSON.stringify(schema).replaceAll('"#/', '"github#/')));
      compiled.set(schema, validate);
      return validate(value) ? [] : [`${what}: ${ajv.errorsText(validate.errors)}`];
    };
  };
  const [checkText, checkJson] = [checker(true), checker(false)];
  const resolved = (node: Json): Json =>
    node?.$ref
      ? node.$ref
          .split('/')
          .slice(1)
          .reduce((inside: Json, step: string) => inside[step], description)
      : node;
  const routes = Object.keys(description.paths)
    .sort((a, b) => a.split('{').length - b.split('{').length)
    .map((path) => ({
      path,
      pattern: new RegExp(`^${path.replace('/{path}', '/?[^/]*').replace(/\{[^}]+\}/g, '[^/]+')}$`),
    }));
  const operationOf = ({ method, rawPath }: Seen): Json => {
    const path = rawPath.replace(/^\/repositories\/\d+/, '/repos/o/r');
    return routes
      .filter(({ pattern }) => pattern.test(path))
      .map((route) => description.paths[route.path][method.toLowerCase()])
      .find(Boolean);
  };

  return (loaded = {
    request(seen) {
      const name = `${seen.method} ${seen.rawPath}`;
      const operation = operationOf(seen);
      if (!operation) return [`${name}: no such operation`];
      const parameters: Json[] = (operation.parameters ?? []).map(resolved).filter((one: Json) => one.in === 'query');
      const problems = parameters
        .filter((one) => one.required && !seen.query.has(one.name))
        .map((one) => `${name}: no ${one.name}`);
      for (const [key, value] of seen.query) {
        const parameter = parameters.find((one) => one.name === key);
        if (parameter) problems.push(...checkText(`${name} ${key}`, parameter.schema, value));
        else if (!FROM_LINK.includes(key)) problems.push(`${name}: unknown parameter ${key}`);
      }
      const schema = operation.requestBody?.content['application/json']?.schema;
      if (schema && (seen.body || operation.requestBody.required)) {
        problems.push(...checkJson(name, schema, seen.body));
        const known = (schema.anyOf?.[1]?.properties ?? schema.properties) as object | undefined;
        problems.push(
          ...Object.keys(seen.body ?? {})
            .filter((key) => known && !(key in known))
            .map((key) => `${name}: unknown field ${key}`),
        );
      }
      return problems;
    },
    reply(seen, status, json) {
      const name = `reply to ${seen.method} ${seen.rawPath}`;
      const response = resolved(operationOf(seen)?.responses[status]);
      if (!response) return [`${name}: no status ${status}`];
      const schema = response.content?.['application/json']?.schema;
      return schema ? checkJson(name, schema, json) : [];
    },
  });
}
