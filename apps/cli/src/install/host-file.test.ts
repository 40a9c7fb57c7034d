import { expect, test } from 'vitest';
import { editEntry } from './host-file.ts';

const json = { path: 'mcp.json', section: 'mcpServers', name: 'new' };
const toml = { path: 'config.toml', section: 'mcp_servers', name: 'new' };
const entry = { command: 'C:\\node "x"', args: ['a'], env: { A: 'b' } };

test.each([
  [
    json,
    '{\n  // Mine\n  "mcpServers": { // all of them\n    "a": {"command":"x"}, // first\n    /* next */ "b": {} // last\n  },\n}\n',
  ],
  [json, '\uFEFF{\r\n\t"mcpServers": {\r\n\t\t"a": {}\r\n\t}\r\n}'],
  [toml, '# Mine\nmodel = "x" # best\n\n[mcp_servers.a]\ncommand = "x"\n# the end\n'],
  [toml, '\uFEFFbig = 9223372036854775807\r\n'],
])('adding an entry twice and removing it gives back the same bytes (%#)', (location, text) => {
  const added = editEntry(location, editEntry(location, text, { command: 'old' }), entry);
  expect(added).not.toContain('old');
  expect(editEntry(location, added)).toBe(text);
});

test.each([
  [json, '{"mcpServers": {\n"a": {}, // keep\n"new": {} // too\n}}', '{"mcpServers": {\n"a": {} // keep\n // too\n}}'],
  [json, '{"mcpServers": {"a": {}, // keep\n"new": {}}}', '{"mcpServers": {"a": {} // keep\n}}'],
  [
    toml,
    '[mcp_servers."new"]\nargs = [\n  "a",\n]\n[mcp_servers.new.env]\nA = "b"\n\n# About b\n[mcp_servers.b]\n',
    '\n# About b\n[mcp_servers.b]\n',
  ],
])("removing an entry keeps its neighbours' comments (%#)", (location, text, expected) => {
  expect(editEntry(location, text)).toBe(expected);
});

test.each(['', '// Only a comment', '{}', '{"theme": "dark"}', '{"mcpServers": {}}'])(
  'an entry can be added to %j',
  (text) => {
    expect(JSON.parse(editEntry(json, text, entry).replace('// Only a comment', '')).mcpServers.new).toEqual(entry);
  },
);

test.each([
  [toml, 'mcp_servers = { a = { command = "x" } }\n'],
  [json, '{"mcpServers": {}, "mcpServers": {"a": {}}}'],
  [json, '{"mcpServers": []}'],
])('a layout that cannot be changed safely is refused (%#)', (location, text) => {
  expect(() => editEntry(location, text, entry)).toThrow(/by hand|not an object/);
});
