// Which proxy a request goes through, by the variables that curl reads.
import { BlockList, isIP } from 'node:net';
import { InvalidInput } from '../errors.ts';
import { conceal } from '../secrets/redact.ts';

type Environment = Record<string, string | undefined>;

function readVariable(env: Environment, name: string): string {
  return (env[name.toLowerCase()] || env[name] || '').trim();
}

function isInSubnet(address: string, subnet: string): boolean {
  const [network = '', bits] = subnet.split('/');
  if (!isIP(network) || isIP(network) !== isIP(address)) return false;
  const [family, mostBits] = isIP(address) === 4 ? (['ipv4', 32] as const) : (['ipv6', 128] as const);
  const prefix = Number(bits ?? mostBits);
  if (!Number.isInteger(prefix) || prefix < 0 || prefix > mostBits) return false;
  const subnets = new BlockList();
  subnets.addSubnet(network, prefix, family);
  return subnets.check(address, family);
}

/** An entry is `*`, an address or subnet, or a domain with all its subdomains. It may name a port. */
function isExempt({ hostname, port, protocol }: URL, entry: string): boolean {
  const [, pattern = entry, onlyPort] = /^(\[.*\]|[^:]*):(\d+)$/.exec(entry) ?? [];
  if (onlyPort && onlyPort !== (port || (protocol === 'https:' ? '443' : '80'))) return false;
  const bare = (host: string): string => host.toLowerCase().replace(/^\*?\.|\.$|[[\]]/g, '');
  const [host, wanted] = [bare(hostname), bare(pattern)];
  if (wanted === '*') return true;
  return isIP(host) ? isInSubnet(host, wanted) : host === wanted || host.endsWith(`.${wanted}`);
}

export function chooseProxy(url: URL, env: Environment = process.env): URL | undefined {
  const name = url.protocol === 'https:' ? 'HTTPS_PROXY' : 'HTTP_PROXY';
  const value = readVariable(env, name);
  const exemptions = readVariable(env, 'NO_PROXY').split(/[\s,]+/);
  if (!value || exemptions.some((entry) => entry && isExempt(url, entry))) return undefined;
  const proxy = URL.parse(value.includes('://') ? value : `http://${value}`);
  if (proxy?.protocol !== 'http:' && proxy?.protocol !== 'https:') {
    throw new InvalidInput(`${name} must be an http:// or https:// address, such as http://proxy.example.com:3128.`);
  }
  conceal(proxy.password);
  return proxy;
}
