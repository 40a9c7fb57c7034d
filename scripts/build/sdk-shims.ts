// Stands in for the SDK's Node shims in a server's bundle. Theirs load Ajv at every start, for
// form elicitation through an API that core does not use.
export { default as process } from 'node:process';

export class DefaultJsonSchemaValidator {
  getValidator(): never {
    throw new Error('This bundle has no JSON Schema validator. See scripts/build/sdk-shims.ts.');
  }
}
