import { InvalidInput, shorten } from '@plugboard/core';

/** A repository, and whatever else a pasted URL points at. */
export interface Link {
  repo: string;
  number?: number;
  /** A line comment of a review. */
  thread?: number;
  /** One commit of a pull request. */
  commit?: string;
  run?: number;
  job?: number;
  ref?: string;
  base?: string;
  tag?: string;
  /** Only the repository's refs can tell where the ref ends and the path begins. */
  refAndPath?: string;
  startLine?: number;
  endLine?: number;
}

const FULL_NAME = /^\w[\w-]{0,99}\/(?!\.\.?$)[\w.-]{1,100}$/;

function matchNumber(text: string, pattern: RegExp): number | undefined {
  return Number(pattern.exec(text)?.[1]) || undefined;
}

function parseTarget(kind: string | undefined, rest: string, hash: string): Omit<Link, 'repo'> {
  switch (kind) {
    case 'issues':
    case 'pull':
    case 'pulls':
      return {
        number: matchNumber(rest, /^(\d+)(?:$|[/.])/),
        thread: matchNumber(hash, /^#(?:discussion_)?r(\d+)$/),
        commit: /^\d+\/commits\/([\da-f]{7,64})$/.exec(rest)?.[1],
      };
    case 'actions':
      return { run: matchNumber(rest, /^runs\/(\d+)/), job: matchNumber(rest, /\/job\/(\d+)/) };
    case 'runs':
      return { job: matchNumber(rest, /^(\d+)/) };
    case 'commit':
    case 'commits':
      return { ref: rest.replace(/(?<=^[\da-f]{7,64})\.(?:patch|diff)$/, '') || undefined };
    case 'compare': {
      const [first, second] = rest.split('...');
      return second ? { base: first, ref: second } : { base: 'HEAD', ref: first };
    }
    case 'releases':
      return { tag: /^tag\/(.+)/.exec(rest)?.[1] };
    case 'blob':
    case 'tree':
    case 'raw':
    case 'blame': {
      const startLine = matchNumber(hash, /^#L(\d+)/);
      return { refAndPath: rest, startLine, endLine: matchNumber(hash, /-L(\d+)/) ?? startLine };
    }
    default:
      return {};
  }
}

function parseUrl({ host, pathname, hash }: URL, webHost: string): Link {
  if (host.replace(/^www\./, '') !== webHost) {
    throw new InvalidInput(`That URL is on ${shorten(host, 60)}, and this server reaches ${webHost} (--api-url).`);
  }
  const [owner, name = '', kind, ...rest] = pathname.split('/').filter(Boolean);
  // Unlike decodeURIComponent, this leaves a stray percent sign alone.
  const decoded = rest
    .join('/')
    .replace(/(?:%[\da-f]{2})+/gi, (run) => Buffer.from(run.replaceAll('%', ''), 'hex').toString());
  return { repo: `${owner}/${name.replace(/\.git$/, '')}`, ...parseTarget(kind, decoded, hash) };
}

/** Reads `owner/name`, `owner/name#12`, a web URL or a clone URL. */
export function parseLink(given: string, webHost: string): Link {
  const text = given.trim().replace(/^git@([^:/]+):/, 'https://$1/');
  const startsWithHost = /^[\w-]+\.[\w.:-]+\/.+\/./.test(text);
  const address = startsWithHost ? `https://${text}` : text;
  const isUrl = /^https?:\/\//i.test(address) && URL.canParse(address);
  const link = isUrl
    ? parseUrl(new URL(address), webHost)
    : { repo: text.replace(/(?:#\d+|\/|\.git)$/, ''), number: matchNumber(text, /#(\d+)$/) };
  if (FULL_NAME.test(link.repo)) return link;
  throw new InvalidInput(`${JSON.stringify(shorten(given, 80))} is not a repository. Give owner/name or its URL.`);
}

/** An argument that a pasted URL may also give. The two must agree. */
export function chooseArgument<Value>(
  name: string,
  given: Value | undefined,
  linked: Value | undefined,
): Value | undefined {
  if (given !== undefined && linked !== undefined && given !== linked) {
    throw new InvalidInput(`"${name}" is ${given}, but the URL says ${linked}. Give one of them.`);
  }
  return given ?? linked;
}

export function requireArgument<Value>(name: string, given: Value | undefined, linked?: Value): Value {
  const value = chooseArgument(name, given, linked);
  if (value === undefined) throw new InvalidInput(`Missing argument "${name}". Give it, or paste a URL as "repo".`);
  return value;
}
