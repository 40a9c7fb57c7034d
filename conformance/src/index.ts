export { type CheckOptions, checkServer, expectConformance } from './check-server.ts';
export { RULES } from './checks/all.ts';
export { CannotRun, type Config, type Era, type Sample } from './config.ts';
export { judge, type Report, type Result, type Run } from './judge.ts';
export { htmlReport } from './report/html.ts';
export { junitReport } from './report/junit.ts';
export { terminalReport } from './report/terminal.ts';
export { runSession } from './session/run.ts';
export type { Transcript } from './transcript.ts';
