/** The one way in which a reply says that it was cut. Without `tool`, the next call is the same call with these arguments. */
export function writeNotice(leftOut: string, next?: { tool?: string; arguments: object }): string {
  if (!next) return `[${leftOut}]`;
  return `[${leftOut} Next: ${next.tool ?? 'repeat'} with ${JSON.stringify(next.arguments)}]`;
}
