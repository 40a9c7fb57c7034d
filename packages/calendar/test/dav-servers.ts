import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { eventually, findProgram, freePort, scratchDir, stop } from '@plugboard/testkit';

export interface DavServer {
  /** The server's address, from which an account is discovered. */
  url: string;
  /** The address of its one calendar. */
  calendar: string;
  env: Record<string, string>;
  /** A request as the account's owner. */
  send(url: string, method: string, body?: string, headers?: Record<string, string>): Promise<Response>;
  stop(): Promise<void>;
}

const env = { CALDAV_USERNAME: 'sam', CALDAV_PASSWORD: 'tide-pässword-42' };
const authorization = `Basic ${Buffer.from(`${env.CALDAV_USERNAME}:${env.CALDAV_PASSWORD}`).toString('base64')}`;

const send: DavServer['send'] = (url, method, body, headers) =>
  fetch(url, { method, body, headers: { authorization, 'content-type': 'text/calendar', ...headers } });

async function start(program: string, calendarPath: string, argsFor: (port: number) => string[]): Promise<DavServer> {
  const port = await freePort();
  const child = spawn(findProgram(program) ?? program, argsFor(port), { stdio: 'ignore' });
  const url = `http://127.0.0.1:${port}/`;
  const server = { url, calendar: url + calendarPath, env, send, stop: () => stop(child, 'SIGKILL') };
  try {
    await eventually(() => send(url, 'OPTIONS'));
  } catch (error) {
    await server.stop();
    throw error;
  }
  return server;
}

/** Radicale, with a password, and a calendar that holds these files. */
export function startRadicale(items: Record<string, string> = {}): Promise<DavServer> {
  const inCalendar = Object.entries({ '.Radicale.props': '{"tag":"VCALENDAR","D:displayname":"Work"}', ...items });
  const folder = scratchDir({
    config: '',
    users: `${env.CALDAV_USERNAME}:${env.CALDAV_PASSWORD}\n`,
    ...Object.fromEntries(inCalendar.map(([name, text]) => [`collection-root/sam/work/${name}`, text])),
  });
  return start('radicale', 'sam/work/', (port) => [
    `--config=${join(folder, 'config')}`,
    `--server-hosts=127.0.0.1:${port}`,
    '--server-timeout=300',
    `--storage-filesystem-folder=${folder}`,
    '--auth-type=htpasswd',
    `--auth-htpasswd-filename=${join(folder, 'users')}`,
    '--auth-htpasswd-encryption=plain',
    '--auth-delay=0',
  ]);
}

export function startXandikos(): Promise<DavServer> {
  return start('xandikos', 'user/calendars/calendar/', (port) => [
    `--directory=${scratchDir()}`,
    '--defaults',
    '--listen-address=127.0.0.1',
    `--port=${port}`,
  ]);
}
