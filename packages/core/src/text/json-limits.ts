import { LIMITS } from '../limits.ts';

const [QUOTE, BACKSLASH, COMMA, OPEN_ARRAY, CLOSE_ARRAY, OPEN_OBJECT, CLOSE_OBJECT] = Buffer.from('"\\,[]{}');

/** Measured on the bytes, because parsing deeply nested or very wide JSON is what would exhaust memory. */
export function findStructureProblem(json: Buffer): string | undefined {
  let depth = 0;
  let values = 0;
  let isInString = false;
  for (let at = 0; at < json.length; at++) {
    const byte = json[at];
    if (byte === QUOTE) isInString = !isInString;
    else if (isInString) at += byte === BACKSLASH ? 1 : 0;
    else if (byte === COMMA) values += 1;
    else if (byte === CLOSE_ARRAY || byte === CLOSE_OBJECT) depth -= 1;
    else if (byte === OPEN_ARRAY || byte === OPEN_OBJECT) {
      values += 1;
      depth += 1;
      if (depth > LIMITS.nesting)
        return `The message is nested more than ${LIMITS.nesting} deep. Send flatter arguments.`;
    }
  }
  if (values <= LIMITS.valuesPerMessage) return undefined;
  return `The message holds more than ${LIMITS.valuesPerMessage} values. Send it in parts.`;
}
