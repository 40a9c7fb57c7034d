import { tmpdir } from 'node:os';
import { join } from 'node:path';

export const HOSTS_FOLDER: string = join(tmpdir(), 'plugboard-tools/hosts');
/** The hosts need a later Node than we do. */
export const HOSTS_NODE: string = process.env.NODE_24 ?? process.execPath;
