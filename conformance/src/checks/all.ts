import type { Check, Rule } from './check.ts';
import { ERROR_CHECKS } from './errors.ts';
import { GUARDRAIL_CHECKS } from './guardrails.ts';
import { HTTP_CHECKS } from './http.ts';
import { LIFECYCLE_CHECKS } from './lifecycle.ts';
import { MESSAGE_CHECKS } from './messages.ts';
import { STREAM_CHECKS } from './streams.ts';
import { TOOL_CHECKS } from './tools.ts';

/** The checks of one transcript. */
export const CHECKS: Check[] = [
  ...MESSAGE_CHECKS,
  ...LIFECYCLE_CHECKS,
  ...ERROR_CHECKS,
  ...TOOL_CHECKS,
  ...STREAM_CHECKS,
  ...HTTP_CHECKS,
  ...GUARDRAIL_CHECKS,
];

export const OPENS: Rule = {
  id: 'version.opens',
  level: 'must',
  section: '2026-07-28/basic/versioning',
  expects: 'The server answers initialize or server/discover.',
};

export const SAME_ON_BOTH: Rule = {
  id: 'transports.same',
  level: 'rule',
  section: '2026-07-28/basic/transports',
  expects: 'The same requests get the same answers over stdio and HTTP.',
};

export const RULES: Rule[] = [OPENS, ...CHECKS, SAME_ON_BOTH].map(({ id, level, section, expects }) => ({
  id,
  level,
  section,
  expects,
}));
