// A model on loopback that does what a test tells it to, and reports what the host showed it.
import { EventEmitter, once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import type { Dialect, Json, Move } from './dialect.ts';
import { DIALECTS } from './dialects.ts';

/** A request of the host's that waits for the model's move. */
interface Turn {
  dialect: Dialect;
  request: Json;
  response: ServerResponse;
}

function play({ dialect, response }: Turn, move: Move): void {
  const events = dialect.stream(move).map((event) => {
    const data = `data: ${typeof event === 'string' ? event : JSON.stringify(event)}\n\n`;
    return event.type ? `event: ${event.type}\n${data}` : data;
  });
  response.writeHead(200, { 'content-type': 'text/event-stream' }).end(events.join(''));
}

export class ScriptedModel {
  readonly #server = createServer((request, response) => this.#receive(request, response));
  readonly #turns = new EventEmitter();
  #turn: Promise<Turn[]> = once(this.#turns, 'turn');
  #awaitedId?: string;
  #calls = 0;

  /** Resolves with its address. */
  async listen(): Promise<string> {
    await once(this.#server.listen(0, '127.0.0.1'), 'listening');
    return `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}`;
  }

  /** Calls the offered function whose name matches, and resolves with its result as the model gets it. */
  async call(pattern: RegExp, input: object): Promise<string> {
    const turn = await this.#takeTurn();
    const offered = turn.dialect.listFunctions(turn.request);
    const found = offered.find(({ name, namespace = '' }) => pattern.test(`${namespace} ${name}`.trim()));
    if (!found) throw new Error(`The host offers no ${pattern}, only: ${offered.map(({ name }) => name).join(', ')}`);
    const id = `call_${++this.#calls}_`;
    this.#awaitedId = id;
    this.#turn = once(this.#turns, 'turn');
    play(turn, { id, name: found.name, namespace: found.namespace, input });
    const { dialect, request } = await this.#takeTurn();
    return dialect.findResult(request, id) ?? '';
  }

  /** False, and the turn is ended, if the host began it before it had connected to these servers. */
  async isOffered(servers: string[]): Promise<boolean> {
    const turn = await this.#takeTurn();
    const offered = JSON.stringify(
      turn.dialect.listFunctions(turn.request).map(({ namespace, name }) => [namespace, name]),
    );
    if (servers.every((server) => offered.includes(server))) return true;
    this.#turn = once(this.#turns, 'turn');
    play(turn, { text: 'Not yet.' });
    return false;
  }

  close(): void {
    this.#server.close().closeAllConnections();
  }

  async #takeTurn(): Promise<Turn> {
    return (await this.#turn)[0] as Turn;
  }

  async #receive(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const dialect = DIALECTS.find(({ path }) => path.test(incoming.url ?? ''));
    const body = await text(incoming).catch(() => '');
    if (!dialect || !body) return void response.writeHead(404).end();
    const turn = { dialect, request: JSON.parse(body), response };
    const goesOn = this.#awaitedId === undefined || dialect.findResult(turn.request, this.#awaitedId) !== undefined;
    const isMainTurn = goesOn && dialect.listFunctions(turn.request).length > 0;
    // Hosts also ask for titles and summaries.
    if (!isMainTurn || !this.#turns.emit('turn', turn)) play(turn, { text: 'A title' });
  }
}
