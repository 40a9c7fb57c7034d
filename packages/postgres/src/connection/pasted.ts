// People paste the URL that their application, their .env file or their host's console has.
import type { Keywords } from './keywords.ts';

const WRAPPED_URL = /^(?:(?:export\s+)?[A-Z_]+\s*=\s*|psql\s+)?(['"]?)(?:jdbc:)?postgres(?:ql)?(?:\+\w+)?(:\/\/.*)\1$/s;

/** Other drivers' settings for their own pools and caches. */
const NOT_FOR_US =
  /^(pgbouncer|connection_limit|(pool|socket)_timeout|statement_cache_size|pool_\w+|prepareThreshold|uselibpqcompat|supa)$/;

/** The URL, without quotes, `NAME=`, `psql`, `jdbc:` or `+driver`. Any other text is only trimmed. */
export function unwrapUrl(text: string): string {
  const rest = WRAPPED_URL.exec(text.trim())?.[2];
  return rest ? `postgres${rest}` : text.trim();
}

/** Says in libpq's words what Prisma, JDBC, asyncpg and node-postgres say in theirs. */
export function translateToLibpq({ ssl, schema, currentSchema, ApplicationName, ...others }: Keywords): Keywords {
  const keywords = Object.fromEntries(Object.entries(others).filter(([key]) => !NOT_FOR_US.test(key)));
  if (ssl && !/^(false|0)$/.test(ssl)) keywords.sslmode ??= /^(true|1)$/.test(ssl) ? 'require' : ssl;
  if (keywords.sslmode === 'no-verify') keywords.sslmode = 'require';
  if (ApplicationName) keywords.application_name ??= ApplicationName;
  // PgBouncer refuses a search path at login, and the usual one holds public already.
  const path = schema && schema !== 'public' ? `"${schema.replaceAll('"', '""')}"` : currentSchema;
  if (path) keywords.options = `${keywords.options ?? ''} -c search_path=${path.replace(/[\s\\]/g, '\\$&')}`.trim();
  return keywords;
}
