// One real host, in a new home folder and an empty environment, with the entries that `plugboard install` wrote.
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { binOf, recordingBrowser, run, scratchDir, type StartedFixture } from '@plugboard/testkit';
import type { HostAdapter, Surroundings } from './adapters/adapter.ts';
import { HOSTS_FOLDER, HOSTS_NODE } from './installed.ts';
import { ScriptedModel } from './model/scripted-model.ts';

const PROMPT = 'Do the work.';

function requireOnlyLoopback(): void {
  const interfaces = [...readFileSync('/proc/net/dev', 'utf8').matchAll(/^ *(\w+):/gm)].map(([, name]) => name);
  const routes = readFileSync('/proc/net/route', 'utf8').trim().split('\n').slice(1);
  if (routes.length > 0 || interfaces.some((name) => /^(?:eth|en|wl)/.test(name ?? ''))) {
    throw new Error('A real host runs only where there is no network. Use: npx -y pnpm test:hosts');
  }
}

/** False if none of it is left. */
function killGroup(leader: number): boolean {
  const states = spawnSync('ps', ['-o', 'state=', '-g', String(leader)], { encoding: 'utf8' }).stdout;
  // A container may have nobody to collect the dead.
  return /[^Z\s]/.test(states) && process.kill(-leader, 'SIGKILL');
}

export class HostSession {
  readonly model: ScriptedModel = new ScriptedModel();
  readonly browser: ReturnType<typeof recordingBrowser> = recordingBrowser();
  readonly #adapter: HostAdapter;
  readonly #surroundings: Surroundings = { url: '', project: scratchDir(), servers: [] };
  readonly #tmuxSocket = join(scratchDir(), 'tmux');
  #env: Record<string, string> = {};
  #output?: string;
  #processGroup?: number;

  constructor(adapter: HostAdapter) {
    requireOnlyLoopback();
    this.#adapter = adapter;
  }

  async install(servers: Record<string, Pick<StartedFixture, 'args' | 'env'>>): Promise<void> {
    const surroundings = Object.assign(this.#surroundings, {
      url: await this.model.listen(),
      servers: Object.keys(servers),
    });
    const home = scratchDir(this.#adapter.files?.(surroundings));
    const basics = {
      HOME: home,
      PATH: `${dirname(HOSTS_NODE)}:/usr/bin:/bin`,
      LANG: 'C.UTF-8',
      TERM: 'xterm-256color',
    };
    this.#env = { ...basics, BROWSER: this.browser.program, ...this.#adapter.env(surroundings) };
    for (const [name, { args = [], env = {} }] of Object.entries(servers)) {
      const variables = Object.entries(env).flatMap(([variable, value]) => ['--env', `${variable}=${value}`]);
      const { code, stderr } = await run({
        bin: binOf('apps/cli'),
        args: ['install', name, ...args, ...variables, '--host', this.#adapter.name, '--yes'],
        env: { ...basics, PLUGBOARD_STATE_DIR: this.#stateDir },
      });
      if (code !== 0) throw new Error(stderr);
    }
  }

  startUnattended(env: Record<string, string> = {}): void {
    const options = { cwd: this.#surroundings.project, env: { ...this.#env, ...env }, detached: true };
    const child = spawn(this.#bin, this.#adapter.args(PROMPT, this.#surroundings), {
      ...options,
      stdio: ['ignore', 'pipe', 'pipe'],
    });
    this.#output = '';
    for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (this.#output += chunk));
    this.#processGroup = child.pid;
  }

  async startOnTerminal(): Promise<void> {
    const command = [this.#bin, ...(this.#adapter.terminal?.args(PROMPT, this.#surroundings) ?? [])];
    this.#tmux('new-session', '-d', '-x', '110', '-y', '40', '-c', this.#surroundings.project, ...command);
    this.#processGroup = Number(this.#tmux('display-message', '-p', '#{pane_pid}'));
    while (!(await this.model.isOffered(this.#surroundings.servers))) {
      await sleep(1000);
      await this.press('Again.', 'Enter');
    }
  }

  /** What a person would see now. */
  readScreen(): string {
    return this.#output ?? this.#tmux('capture-pane', '-p');
  }

  /** One at a time, since keys that come together pass for a paste. */
  async press(...keys: string[]): Promise<void> {
    for (const key of keys) {
      await sleep(500);
      this.#tmux('send-keys', key);
    }
  }

  /** The result, as the model gets it. */
  callTool(server: string, tool: string, input: object = {}): Promise<string> {
    const { callTool } = this.#adapter;
    return callTool
      ? callTool(this.model, server, tool, input)
      : this.model.call(new RegExp(`${server}.*${tool}$`), input);
  }

  /** What the audit log says of the last question. */
  readLastVerdict(): string | undefined {
    const log = readFileSync(join(this.#stateDir, 'audit/audit-000001.jsonl'), 'utf8');
    return [...log.matchAll(/"approval":"(\w+)"/g)].at(-1)?.[1];
  }

  /** Its servers end with their input, and tmux with its only pane. */
  async stop(): Promise<void> {
    while (this.#processGroup && killGroup(this.#processGroup)) await sleep(100);
    this.model.close();
  }

  /** The default, since not every host passes a variable on. */
  get #stateDir(): string {
    return join(this.#env.HOME ?? '', '.local/state/plugboard');
  }

  get #bin(): string {
    return join(HOSTS_FOLDER, 'node_modules/.bin', this.#adapter.bin);
  }

  #tmux(...args: string[]): string {
    return execFileSync('tmux', ['-u', '-S', this.#tmuxSocket, ...args], { env: this.#env, encoding: 'utf8' });
  }
}
