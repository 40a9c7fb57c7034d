import { describe, expect, it } from 'vitest';
import { PathRules } from './paths.ts';

describe('on Windows', () => {
  const rules = new PathRules('win32');
  const absolute = (typed) => rules.absolute(typed, 'C:\\work');

  it.each([
    ['a/b', 'C:\\work\\a\\b'],
    ['c:/Work/../x', 'C:\\x'],
    ['d:', 'D:\\'],
    ['\\top', 'C:\\top'],
    ['/c/work/a', 'C:\\work\\a'],
    ['/c:/work/a', 'C:\\work\\a'],
    ['\\\\?\\C:\\work\\..\\a', 'C:\\a'],
    ['\\\\?\\UNC\\host\\share\\a', '\\\\host\\share\\a'],
    ['//host/share/a/../../b', '\\\\host\\share\\b'],
    ['console.log', 'C:\\work\\console.log'],
  ])('reads %s', (typed, path) => expect(absolute(typed)).toBe(path));

  it.each([
    '.env::$DATA',
    'a.txt:stream',
    '.env.',
    '.git \\config',
    'NUL',
    'sub\\com1.txt',
    '\\\\.\\pipe\\x',
    '\\\\?\\GLOBALROOT\\x',
  ])('refuses %s', (typed) => expect(() => absolute(typed)).toThrow(/not an ordinary file name|device path/));

  it.each([
    ['C:\\work', 'C:\\WORK\\a', true],
    ['C:\\', 'C:\\a', true],
    ['\\\\host\\share\\', '\\\\HOST\\share\\a', true],
    ['C:\\work', 'C:\\work-old\\a', false],
    ['C:\\work', 'D:\\work\\a', false],
    ['\\\\host\\share', '\\\\host\\share2\\a', false],
  ])('%s may contain %s: %s', (folder, path, expected) => expect(rules.mayContain(folder, path)).toBe(expected));

  it('gives globs forward slashes', () => expect(rules.slashed('C:\\a\\.git')).toBe('C:/a/.git'));
});

describe('on macOS and Linux', () => {
  const [mac, linux] = [new PathRules('darwin'), new PathRules('linux')];

  it('lets case differ only on macOS, and accents on both', () => {
    expect([mac, linux].map((rules) => rules.mayContain('/Users/a', '/users/A/x'))).toEqual([true, false]);
    expect([mac, linux].map((rules) => rules.mayContain('/cafe\u0301', '/caf\u00E9/x'))).toEqual([true, true]);
  });

  it('compares real paths exactly, since a volume can be case-sensitive', () => {
    expect(mac.contains('/Users/a', '/Users/A/x')).toBe(false);
    expect(mac.contains('/', '/x')).toBe(true);
  });

  it('takes a backslash as part of a name, and refuses a drive letter', () => {
    expect(linux.absolute('..\\a', '/work')).toBe('/work/..\\a');
    expect(() => linux.absolute('C:\\a', '/work')).toThrow('Windows path');
    expect(() => linux.absolute('file:///work/a', '/work')).toThrow('URI');
    expect(() => linux.absolute('d/'.repeat(300), '/work')).toThrow('256 levels');
    expect(() => linux.absolute('a\0', '/work')).toThrow('NUL');
  });
});
