// A server under test may send any JSON at all, so it is read through these and never trusted to have a shape.

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function at(value: unknown, ...path: string[]): unknown {
  return path.reduce((inside, key) => (isObject(inside) ? inside[key] : undefined), value);
}

export function listAt(value: unknown, ...path: string[]): unknown[] {
  const found = at(value, ...path);
  return Array.isArray(found) ? found : [];
}

export function entriesAt(value: unknown, ...path: string[]): [string, unknown][] {
  const found = at(value, ...path);
  return isObject(found) ? Object.entries(found) : [];
}

export function isResponse(message: unknown): boolean {
  return isObject(message) && !('method' in message);
}

export function isRequest(message: unknown): boolean {
  return isObject(message) && 'method' in message && 'id' in message;
}

export function excerpt(value: unknown, length = 400): string {
  const text = typeof value === 'string' ? value : (JSON.stringify(value) ?? 'nothing');
  return text.length > length ? `${text.slice(0, length)}…` : text;
}
