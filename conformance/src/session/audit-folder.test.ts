import { scratchDir } from '@plugboard/testkit';
import { expect, test } from 'vitest';
import { auditRecordsSince } from './audit-folder.ts';

test('new records are found in a log whose oldest files have been retired', () => {
  const record = { time: '2027-01-04T10:00:00Z' };
  const folder = scratchDir({
    'audit-000013.jsonl': JSON.stringify(record),
    'writes-000001.jsonl': '',
    'writes-000002.jsonl': '',
  });
  expect(auditRecordsSince(folder, new Date('2027-01-04'))).toEqual([record]);
});
