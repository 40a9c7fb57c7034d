/** SHA-256, in hex. */
export function digest(data: string | Uint8Array): string {
  // Importing node:crypto would add its load time to every start.
  return process.getBuiltinModule('node:crypto').hash('sha256', data);
}
