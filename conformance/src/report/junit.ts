import { OPENS } from '../checks/all.ts';
import type { Report, Result, Run } from '../judge.ts';
import { escapeMarkup, explainResult, labelRun, tally } from './text.ts';

function testCase(result: Result, suite: string): string {
  const text = escapeMarkup(explainResult(result).join('\n'));
  const bodies = {
    pass: '',
    skip: `<skipped message="${escapeMarkup(result.reason ?? '')}"/>`,
    warn: `<system-out>${text}</system-out>`,
    fail: `<failure message="${escapeMarkup(result.expects)}">${text}</failure>`,
  };
  return `    <testcase classname="${suite}" name="${result.id}">${bodies[result.status]}</testcase>`;
}

function testSuite(run: Run, server: string): string {
  const name = escapeMarkup(`${server}: ${labelRun(run)}`);
  const results: Result[] = run.skipped ? [{ ...OPENS, status: 'skip', reason: run.skipped }] : run.results;
  const { fail, skip } = tally(results);
  const opening = `  <testsuite name="${name}" tests="${results.length}" failures="${fail}" skipped="${skip}">`;
  return [opening, ...results.map((result) => testCase(result, name)), '  </testsuite>'].join('\n');
}

export function junitReport(reports: Report[]): string {
  const suites = reports.flatMap(({ server, runs }) => runs.map((run) => testSuite(run, server)));
  return ['<?xml version="1.0" encoding="UTF-8"?>', '<testsuites>', ...suites, '</testsuites>', ''].join('\n');
}
