import { codeOf, Unavailable } from '../errors.ts';

/** These fail before any byte of the request leaves. */
const NEVER_SENT = /^(?:ECONNREFUSED|ENOTFOUND|EAI_AGAIN)$/;
const UNTRUSTED_CERTIFICATE = /^UNABLE_TO_VERIFY_LEAF_SIGNATURE$|CERT/;

/** No whole reply came. It never holds the address, which for a feed is its password. */
export class RequestFailed extends Unavailable {
  /** A few words, such as "ECONNRESET" or "no answer in 30 s", with the remedy where one is known. */
  readonly reason: string;
  /** False if the server certainly did not get it, so that a write can be said to have changed nothing. */
  readonly mayHaveArrived: boolean;
  readonly isTimeout: boolean;

  constructor(reason: string, { mayHaveArrived = true, isTimeout = false } = {}) {
    super(`No whole reply came (${reason}). Check the network, then try again.`);
    this.reason = reason;
    this.mayHaveArrived = mayHaveArrived;
    this.isTimeout = isTimeout;
  }
}

export function explainNetworkError(error: unknown, proxy: URL | undefined): RequestFailed {
  const code = codeOf(error) ?? 'network error';
  if (UNTRUSTED_CERTIFICATE.test(code)) {
    const remedy = "to trust a company's own authority, set NODE_EXTRA_CA_CERTS to its certificate file";
    return new RequestFailed(`${code}; ${remedy}`, { mayHaveArrived: false });
  }
  const reason = proxy ? `${code}, through the proxy ${proxy.host}` : code;
  return new RequestFailed(reason, { mayHaveArrived: !NEVER_SENT.test(code) });
}

export function explainProxyRefusal(proxy: URL, status: number | undefined): RequestFailed {
  const remedy = status === 407 ? "put its login in the proxy's address" : 'ask its operator, or set NO_PROXY';
  return new RequestFailed(`the proxy ${proxy.host} answered ${status}; ${remedy}`, { mayHaveArrived: false });
}
