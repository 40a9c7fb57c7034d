// Chooses what is safe to ask of a server, from its lists and the config.
import type { Sample } from '../config.ts';
import { at, entriesAt, listAt } from '../json.ts';
import { capability, findExchanges, listed, type Transcript } from '../transcript.ts';
import { parameterHeaders, type Probe } from './probe.ts';

const MOST_FOUND = 5;
/** A tool that we found by ourselves may rightly be slow, so we stop waiting instead of blaming it. */
const PATIENCE_MS = 2000;

export function findTool(transcript: Transcript, name: unknown): unknown {
  return listed(transcript, 'tools').find((tool) => at(tool, 'name') === name);
}

export function call(transcript: Transcript, { name, arguments: given = {} }: Sample, extra: Probe = {}): Probe {
  const mirrored =
    transcript.era === 'modern' ? parameterHeaders(at(findTool(transcript, name), 'inputSchema'), given) : {};
  return {
    method: 'tools/call',
    ...extra,
    params: { name, arguments: given, ...extra.params },
    headers: { ...mirrored, ...extra.headers },
  };
}

/** Tools that say they only read and need no arguments. */
function harmlessTools(transcript: Transcript): Sample[] {
  return listed(transcript, 'tools')
    .filter(
      (tool) =>
        at(tool, 'annotations', 'readOnlyHint') === true && listAt(tool, 'inputSchema', 'required').length === 0,
    )
    .map((tool) => ({ name: String(at(tool, 'name')) }));
}

function safeSamples(transcript: Transcript): Sample[] {
  // A server that takes one request at a time would fall behind if a slow tool were called again and again.
  const slow = findExchanges(transcript, 'call found')
    .filter(({ cancelledAfter }) => cancelledAfter !== undefined)
    .map(({ sent }) => at(sent, 'params', 'name'));
  return [...(transcript.config.calls ?? []), ...harmlessTools(transcript).filter(({ name }) => !slow.includes(name))];
}

export function foundCalls(transcript: Transcript): Probe[] {
  const found = transcript.config.calls ? [] : harmlessTools(transcript).slice(0, MOST_FOUND);
  return found.map((sample) => call(transcript, sample, { cancelAfterMs: PATIENCE_MS }));
}

export function configuredCalls(transcript: Transcript): Probe[] {
  return (transcript.config.calls ?? []).map((sample) => call(transcript, sample));
}

/** One safe call, with these arguments added. */
export function anyCall(transcript: Transcript, added: Record<string, unknown> = {}, extra: Probe = {}): Probe[] {
  return safeSamples(transcript)
    .slice(0, 1)
    .map((sample) =>
      call(
        transcript,
        { ...sample, arguments: { ...sample.arguments, ...added } },
        { cancelAfterMs: PATIENCE_MS, ...extra },
      ),
    );
}

/** A safe call with an object where the schema wants a string, number, boolean or array. */
export function mistypedCall(transcript: Transcript): Probe[] {
  for (const sample of safeSamples(transcript)) {
    const properties = entriesAt(findTool(transcript, sample.name), 'inputSchema', 'properties');
    const [name] =
      properties.find(([, schema]) => /^(string|number|integer|boolean|array)$/.test(String(at(schema, 'type')))) ?? [];
    if (name) return [call(transcript, { ...sample, arguments: { ...sample.arguments, [name]: { wrong: 'type' } } })];
  }
  return [];
}

export function resourceUris(transcript: Transcript): string[] {
  return (
    transcript.config.resources ??
    listed(transcript, 'resources')
      .slice(0, 1)
      .map((resource) => String(at(resource, 'uri')))
  );
}

export function promptSamples(transcript: Transcript): Sample[] {
  const needsNothing = (prompt: unknown): boolean =>
    !listAt(prompt, 'arguments').some((argument) => at(argument, 'required'));
  return (
    transcript.config.prompts ??
    listed(transcript, 'prompts')
      .filter(needsNothing)
      .slice(0, 1)
      .map((prompt) => ({ name: String(at(prompt, 'name')) }))
  );
}

/** Asks to complete the first argument of a prompt, and the first variable of a template. */
export function completions(transcript: Transcript): Probe[] {
  const prompts = listed(transcript, 'prompts').map((prompt) => ({
    ref: { type: 'ref/prompt', name: at(prompt, 'name') },
    name: at(listAt(prompt, 'arguments')[0], 'name'),
  }));
  const templates = listed(transcript, 'resourceTemplates').map((template) => {
    const uri = String(at(template, 'uriTemplate'));
    return { ref: { type: 'ref/resource', uri }, name: /\{\W?(\w+)/.exec(uri)?.[1] };
  });
  return [prompts, templates]
    .flatMap((candidates) => candidates.find(({ name }) => name) ?? [])
    .map(({ ref, name }) => ({ method: 'completion/complete', params: { ref, argument: { name, value: '' } } }));
}

export function subscribedUris(transcript: Transcript): string[] {
  return capability(transcript, 'resources', 'subscribe') ? resourceUris(transcript).slice(0, 1) : [];
}

/** A request that any server of the era answers at once. */
export function cheapRequest({ era }: Transcript, extra: Probe = {}): Probe {
  return { method: era === 'modern' ? 'server/discover' : 'ping', ...extra };
}
