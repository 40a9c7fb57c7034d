export {
  type Answer,
  type ClientOptions,
  connect,
  type Connected,
  type ConnectedServer,
  connectOver,
  connectTo,
} from './connect.ts';
export {
  binOf,
  eventually,
  freePort,
  type HttpServer,
  isolatedEnv,
  launch,
  type Launch,
  READ_TOKEN,
  run,
  startHttp,
  stop,
  TOKEN,
  WORKSPACE,
} from './processes.ts';
export { CHROMIUM, launchChromium, recordingBrowser } from './browser.ts';
export { REDIS, type RedisServer, startRedis } from './redis.ts';
export { scratchDir } from './scratch.ts';
export { corpus, findProgram } from './surroundings.ts';
export { countTokens, toolListTokens } from './tokens.ts';
export type { Fixture, StartedFixture } from './fixture.ts';
