import { createRemoteJWKSet, customFetch, errors, jwtVerify, type JWTVerifyGetKey } from 'jose';
import { isLoopback } from '../loopback.ts';
import { messageOf } from '../errors.ts';
import { sendRequest } from '../outbound/client.ts';
import { HttpRefusal } from './respond.ts';

const FETCH_LIMITS = { timeoutSeconds: 5, mostBytes: 1024 * 1024 };
const CLOCK_SKEW_SECONDS = 5;
/** jose's codes for a failure to get the keys, which is not the token's fault. */
const KEY_FETCH_FAILURES = new Set(['ERR_JOSE_GENERIC', 'ERR_JWKS_TIMEOUT', 'ERR_JWKS_INVALID']);

type Verdict = { subject: string; scopes: string[] } | { problem: string };

async function fetchJson(address: string): Promise<Response> {
  const { status, body } = await sendRequest(new URL(address), {
    headers: { accept: 'application/json' },
    ...FETCH_LIMITS,
  });
  return status === 200 ? new Response(body) : Response.error();
}

/** Finds the issuer's keys through RFC 8414 or OpenID Connect discovery. */
async function discoverKeys(issuer: string): Promise<JWTVerifyGetKey> {
  const { origin, pathname } = new URL(issuer);
  const path = pathname.replace(/\/$/, '');
  for (const address of [
    `${origin}/.well-known/oauth-authorization-server${path}`,
    `${origin}${path}/.well-known/openid-configuration`,
  ]) {
    const response = await fetchJson(address);
    const metadata = (await response.json().catch(() => undefined)) as
      | { issuer?: string; jwks_uri?: string }
      | undefined;
    if (!response.ok || !metadata?.jwks_uri) continue;
    if (metadata.issuer !== issuer)
      throw new Error(`it calls itself ${metadata.issuer}; give exactly that to --oauth-issuer`);
    const keys = new URL(metadata.jwks_uri);
    if (keys.protocol !== 'https:' && !isLoopback(keys.hostname)) throw new Error('its jwks_uri is not https');
    return createRemoteJWKSet(keys, { [customFetch]: fetchJson });
  }
  throw new Error('it publishes no jwks_uri');
}

/** Checks JWT access tokens: the issuer's signature, the issuer, the audience and the expiry. */
export class Issuer {
  readonly #issuer: string;
  readonly #audience: string;
  #keys?: Promise<JWTVerifyGetKey>;

  constructor(issuer: string, audience: string) {
    this.#issuer = issuer;
    this.#audience = audience;
  }

  async verify(token: string): Promise<Verdict> {
    try {
      const { payload } = await jwtVerify(token, async (...lookup) => (await this.#discover())(...lookup), {
        issuer: this.#issuer,
        audience: this.#audience,
        requiredClaims: ['exp', 'sub'],
        clockTolerance: CLOCK_SKEW_SECONDS,
      });
      // Entra and Okta name the claim scp, and Okta makes it a list.
      const scopes = [payload.scope ?? payload.scp ?? []].flat().flatMap((scope) => String(scope).split(' '));
      return { subject: String(payload.sub), scopes };
    } catch (error) {
      if (error instanceof errors.JOSEError && !KEY_FETCH_FAILURES.has(error.code)) return { problem: error.message };
      throw new HttpRefusal(503, `The keys of ${this.#issuer} cannot be read: ${messageOf(error)}.`, {
        'retry-after': '5',
      });
    }
  }

  #discover(): Promise<JWTVerifyGetKey> {
    return (this.#keys ??= discoverKeys(this.#issuer).catch((error: unknown) => {
      this.#keys = undefined;
      throw error;
    }));
  }
}
