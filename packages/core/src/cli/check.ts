import { LIMITS } from '../limits.ts';
import type { Runtime } from '../runtime.ts';
import { redact } from '../secrets/redact.ts';
import { columns } from './help.ts';

/** Prints the settings and tools, then reaches the backend. What is wrong is thrown. */
export async function check({ server, settings, catalogs, backends, audit, store }: Runtime): Promise<void> {
  const { http } = settings;
  const { tools, resources, prompts } = catalogs.full;
  const summary = columns([
    ['transport', http ? `http://${http.host}:${http.port}/mcp` : 'stdio'],
    ['writes', settings.readOnly ? 'off' : `on; a person approves: ${settings.approve}`],
    [
      'max output',
      settings.maxOutput ? `${settings.maxOutput} bytes` : `${LIMITS.usualReplyBytes} bytes, or what the host takes`,
    ],
    ['audit log', settings.audit ? audit.folder : 'off'],
    ['store', store.place],
    ['tools', [...tools.keys()].join(', ') || 'none'],
    ['resources', resources.map(({ resource }) => resource.uri).join(', ') || 'none'],
    ['prompts', [...prompts.keys()].join(', ') || 'none'],
  ]);
  console.log(`${server.name} ${server.version}\n${summary}`);
  audit.verify();
  if (catalogs.full.tools.size > catalogs.read.tools.size || settings.storeUrl) await store.ping();
  console.log(`OK: ${redact(await server.check(backends))}`);
}
