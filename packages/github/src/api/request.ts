// Octokit turns a route into a request, and a refusal into an error. The request travels on our transport, not on `fetch`.
import type { Octokit } from '@octokit/core';
import type { OctokitResponse } from '@octokit/types';
import { InvalidInput, shorten } from '@plugboard/core';
import { explainRefusal } from './failures.ts';
import type { ApiRequest, ApiResponse } from './transport.ts';

const JSON_TYPE = 'application/vnd.github+json';
const HALF_A_CHARACTER = /\p{Cs}/u;
const LEAVES_ITS_ROUTE = /(?:^|[/\\])\.\.?(?:$|[/\\])|\p{Cc}/u;

export interface RouteRequest {
  route: string;
  params: object;
  accept?: string;
  hasToken: boolean;
  send(request: ApiRequest): Promise<ApiResponse>;
}

/** No value may lead out of the route that it is put into. */
function checkParams(route: string, params: Record<string, unknown>): void {
  if (Object.values(params).some((value) => typeof value === 'string' && HALF_A_CHARACTER.test(value))) {
    throw new InvalidInput('The text holds half of a character, as when an emoji is cut in two. Send it whole.');
  }
  for (const [, name = ''] of route.matchAll(/\{(\w+)\}/g)) {
    const value = String(params[name]);
    if (LEAVES_ITS_ROUTE.test(value) || (value === '' && name !== 'path')) {
      throw new InvalidInput(
        `${JSON.stringify(shorten(value, 80))} cannot be a name on GitHub. Write it without . or .. steps.`,
      );
    }
  }
}

/** As much of a fetch `Response` as Octokit reads. The real class would load all of `fetch` before the first answer. */
function imitateFetchResponse({ status, headers, body }: ApiResponse, url: string): object {
  return {
    status,
    url,
    headers: new Map(Object.entries(headers)),
    body,
    text: async () => body.toString(),
    arrayBuffer: async () => body,
  };
}

/** The body comes unparsed, because Octokit would pass off JSON that is cut short as a success. */
export async function requestRoute(octokit: Octokit, request: RouteRequest): Promise<ApiResponse> {
  const { route, params, accept = JSON_TYPE, hasToken, send } = request;
  checkParams(route, { ...params });
  // Outside a template, Octokit reads a plus sign in `q` as a space, which turns a search for C++ into one for C.
  const template = 'q' in params ? `${route}{?q}` : route;
  const { method, url, body } = octokit.request.endpoint(template, { ...params });
  try {
    const { status, headers, data } = await octokit.request(template, {
      ...params,
      // Octokit's own serialiser takes a text that ends like "12n for a BigInt, and alters it.
      data: JSON.stringify(body),
      headers: { accept },
      request: {
        parseSuccessResponseBody: false,
        fetch: async (address: string, init: Omit<ApiRequest, 'url'>) =>
          imitateFetchResponse(await send({ ...init, url: new URL(address) }), address),
      },
    });
    return { status, headers: headers as ApiResponse['headers'], body: data || Buffer.alloc(0) };
  } catch (error) {
    // Octokit wraps whatever `send` throws.
    const { response, cause } = error as { response?: OctokitResponse<unknown>; cause?: unknown };
    if (!response) throw cause ?? error;
    const { baseUrl } = octokit.request.endpoint.DEFAULTS;
    throw explainRefusal(response, { method, address: url.slice(baseUrl.length), hasToken });
  }
}
