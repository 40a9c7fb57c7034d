import { randomBytes, timingSafeEqual } from 'node:crypto';
import {
  bearerAuthChallengeResponse,
  buildOAuthProtectedResourceMetadata,
  getOAuthProtectedResourceMetadataUrl,
  OAuthError,
  OAuthErrorCode,
  type OAuthMetadata,
} from '@modelcontextprotocol/server';
import type { HttpSettings } from '../settings.ts';
import type { Caller } from '../define/context.ts';
import { digest } from '../digest.ts';
import { conceal } from '../secrets/redact.ts';
import type { Issuer } from './oauth.ts';
import { HttpRefusal } from './respond.ts';

const { InsufficientScope, InvalidToken } = OAuthErrorCode;
const ANONYMOUS: Caller = { id: 'anonymous', scope: 'full' };
const READ_SCOPE = 'mcp:read';
const WRITE_SCOPE = 'mcp:write';
export const METADATA_PATH = '/.well-known/oauth-protected-resource';

/** It always compares the whole of `token`, so that neither its content nor its length shows in the time taken. */
function isToken(given: Buffer, token: Buffer): boolean {
  const padded = Buffer.alloc(token.length);
  given.copy(padded);
  return timingSafeEqual(padded, token) && given.length === token.length;
}

/** Says who sent a request, from a bearer token or an OAuth access token. */
export class Authenticator {
  /** Set when the operator gave no way to sign in, so one was made. */
  readonly madeToken?: string;
  readonly #settings: HttpSettings;
  readonly #resource: URL;
  /** Clients are told to ask for all of these: one that only reads never sees a writing tool, so it would never step up. */
  readonly #scopes: string[];
  readonly #tokens: { token: Buffer; caller: Caller }[] = [];
  #issuer?: Promise<Issuer>;

  constructor(settings: HttpSettings, resource: URL, offersWrites: boolean) {
    const { noAuth, fullToken, readToken, oauthIssuer } = settings;
    this.#settings = settings;
    this.#resource = resource;
    this.#scopes = offersWrites ? [READ_SCOPE, WRITE_SCOPE] : [READ_SCOPE];
    if (!noAuth && !fullToken && !readToken && !oauthIssuer) this.madeToken = randomBytes(24).toString('base64url');
    for (const [scope, token] of [
      ['full', fullToken ?? this.madeToken],
      ['read', readToken],
    ] as const) {
      if (!token) continue;
      conceal(token);
      this.#tokens.push({
        token: Buffer.from(token),
        caller: { id: `token:${scope}`, scope, credential: digest(token) },
      });
    }
  }

  /** RFC 9728 protected-resource metadata, if there is an issuer to name. */
  get metadata(): object | undefined {
    const { oauthIssuer } = this.#settings;
    if (!oauthIssuer) return undefined;
    return buildOAuthProtectedResourceMetadata({
      oauthMetadata: { issuer: oauthIssuer } as OAuthMetadata,
      resourceServerUrl: this.#resource,
      scopesSupported: this.#scopes,
      // The settings allow http on loopback only, which is more addresses than the SDK knows.
      dangerouslyAllowInsecureIssuerUrl: true,
    });
  }

  async identify(authorization: string | undefined): Promise<Caller> {
    const { noAuth, oauthIssuer } = this.#settings;
    if (noAuth) return ANONYMOUS;
    const token = /^Bearer +(\S.*)$/i.exec(authorization ?? '')?.[1];
    if (!token) throw this.#challenge(InvalidToken, 'Send a token in the header Authorization: Bearer TOKEN.');

    const given = Buffer.from(token);
    const [known] = this.#tokens.filter((one) => isToken(given, one.token));
    if (known) return known.caller;
    if (!oauthIssuer)
      throw this.#challenge(InvalidToken, 'The bearer token is wrong. Use the one the server was started with.');

    this.#issuer ??= import('./oauth.ts').then(({ Issuer }) => new Issuer(oauthIssuer, this.#resource.href));
    const verdict = await (await this.#issuer).verify(token);
    if ('problem' in verdict) throw this.#challenge(InvalidToken, `${verdict.problem}. Get a new access token.`);
    const id = `oauth:${verdict.subject}`;
    if (verdict.scopes.includes(WRITE_SCOPE)) return { id, scope: 'full' };
    if (verdict.scopes.includes(READ_SCOPE)) return { id, scope: 'read' };
    throw this.#challenge(InsufficientScope, `The token needs the scope ${READ_SCOPE} or ${WRITE_SCOPE}.`);
  }

  needsWriteScope(): HttpRefusal {
    const description = 'This tool writes, and the token is read-only. Use one with full scope.';
    return this.#challenge(InsufficientScope, description);
  }

  #challenge(code: OAuthErrorCode, description: string): HttpRefusal {
    const error = new OAuthError(code, description);
    const discovery = this.#settings.oauthIssuer
      ? { requiredScopes: this.#scopes, resourceMetadataUrl: getOAuthProtectedResourceMetadataUrl(this.#resource) }
      : undefined;
    const { status, headers } = bearerAuthChallengeResponse(error, discovery);
    const challenge = { 'www-authenticate': headers.get('www-authenticate') ?? '' };
    return new HttpRefusal(status, description, challenge, error.toResponseObject());
  }
}
