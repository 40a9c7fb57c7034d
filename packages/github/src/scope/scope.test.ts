import { scratchDir } from '@plugboard/testkit';
import { describe, expect, test } from 'vitest';
import { SHOP } from '../../sample/shop.ts';
import { useShop } from '../../test/harness.ts';
import { TOKEN } from '../../test/mock.ts';

const { mock, github, another, writes } = await useShop();
const VAULT = '/repos/acme/vault';
const moveTo = (target) => (seen) => ({
  status: 301,
  headers: { location: mock.url + seen.path.replace(SHOP, target) },
});

describe('only the named repositories are reached', () => {
  test.each([
    ['list_issues', { repo: 'acme/vault' }, 'outside'],
    ['create_issue', { repo: 'ACME/Vault', title: 'x' }, 'outside'],
    ['get_issue', { repo: `${mock.url}/acme/shop/../vault/issues/1` }, 'outside'],
    ['get_contents', { path: '../../vault/contents/README.md' }, 'cannot be a name'],
    ['get_diff', { ref: '../../vault/commits/main' }, 'cannot be a name'],
    ['get_release', { tag: '..' }, 'cannot be a name'],
    ['get_diff', { base: 'main', ref: 'acme:vault:main' }, 'outside'],
    ['search', { kind: 'code', query: 'key repo:acme/vault' }, 'outside'],
    ['search', { kind: 'issues', query: 'key (ORG:acme)' }, 'outside'],
  ])('%s %j is refused before any request', async (tool, input, cause) => {
    expect(await github.error(tool, input)).toContain(cause);
    expect(mock.seen.filter(({ path }) => path !== SHOP)).toEqual([]);
  });

  test('names match in any case, and owner/* covers that owner alone', async () => {
    const wide = await another(['ACME/*']);
    expect(await wide.text('list_issues', { repo: 'acme/vault' })).toBe('0 issues');
    expect(await wide.error('list_issues', { repo: 'acme2/shop' })).toContain('outside');
  });

  test('a search is confined, and what comes from elsewhere is dropped with its count', async () => {
    await mock.api('POST', `${VAULT}/issues`, { title: 'A dark secret' });
    mock.on('GET /search/issues', async () => ({ json: await mock.api('GET', '/search/issues?q=dark') }));
    const found = await github.text('search', { kind: 'issues', query: 'dark' });
    expect(mock.seen[0].query.get('q')).toBe('is:issue repo:acme/shop dark');
    expect(found).toMatch(/^1 result\n.*\n#2 Add a dark theme/);
    expect(found).not.toContain('secret');
  });

  test('the inbox leaves other repositories out', async () => {
    await mock.api('POST', `${VAULT}/issues`, { title: 'A secret task', assignees: ['mina'] });
    mock.notifications.push(
      { repo: 'acme/vault', number: 1, title: 'A secret task' },
      { repo: 'acme/shop', number: 3, title: 'Export' },
    );
    const inbox = await github.text('get_inbox');
    expect(inbox).toContain('acme/shop#3 Export (Issue, mention)');
    expect(inbox).not.toContain('secret');
  });

  test('a redirect out of scope is not followed', async () => {
    const { id } = await mock.api('GET', VAULT);
    for (const target of [VAULT, `/repositories/${id}`]) {
      mock.on(`GET ${SHOP}/contents/.*`, moveTo(target));
      expect(await github.error('get_contents', { path: 'README.md' })).toContain('It has moved');
    }
    expect(mock.seen.filter(({ path }) => path.endsWith('README.md') && !path.startsWith(SHOP))).toEqual([]);
  });

  test('a redirect to another host is not followed', async () => {
    mock.on(`GET ${SHOP}/issues`, {
      status: 307,
      headers: { location: `${mock.url.replace('127.0.0.1', 'localhost')}${VAULT}/issues` },
    });
    expect(await github.error('list_issues')).toContain('redirected');
    expect(mock.seen.filter(({ path }) => path.startsWith(VAULT))).toEqual([]);
  });

  test('a repository renamed within scope is read and written at its new name', async () => {
    const wide = await another(['acme/*']);
    const { id } = await mock.api('GET', SHOP);
    mock.on('GET /repos/acme/old(.*)', (_, __, [rest]) => ({
      status: 301,
      headers: { location: `${mock.url}/repositories/${id}${rest}` },
    }));
    mock.on(`GET /repositories/${id}/issues`, async () => ({ json: await mock.api('GET', `${SHOP}/issues`) }));
    expect(await wide.text('list_issues', { repo: 'acme/old' })).toContain('3 issues');
    await wide.text('create_issue', { repo: 'acme/old', title: 'x' });
    expect(writes().map(({ path }) => path)).toEqual([`${SHOP}/issues`]);
  });

  test('a transferred issue is read at its new home, and not written at its old one', async () => {
    const wide = await another(['acme/*']);
    await mock.api('POST', `${VAULT}/issues`, { title: 'Moved here' });
    mock.on(`GET ${SHOP}/issues/1.*`, moveTo(VAULT));
    expect(await wide.text('get_issue', { repo: 'acme/shop#1' })).toMatch(/moved to .*acme\/vault[^]*Moved here/);
    expect(await wide.error('add_comment', { repo: 'acme/shop#1', body: 'x' })).toContain('has moved');
  });
});

describe('a public write after a private read', () => {
  const unattended = (...args) => another(['--approve', 'none', ...args], { approve: undefined });
  const publish = ['create_issue', { repo: 'acme/shop', title: 'Look' }];

  test.each([
    ['get_contents', { repo: 'acme/vault', path: 'README.md' }],
    ['search', { kind: 'code', query: 'vault' }],
    ['search', { kind: 'issues', query: 'secret' }],
    ['get_inbox', {}],
    [
      'commit_changes',
      { repo: 'acme/vault', branch: 'main', message: 'm', files: [{ path: 'README.md', content: '' }], dryRun: true },
    ],
  ])('needs a person after %s %j, even under --approve none', async (tool, input) => {
    await mock.api('POST', `${VAULT}/issues`, { title: 'A secret' });
    mock.notifications.push({ repo: 'acme/vault', number: 1, title: 'A secret' });
    const server = await unattended();
    await server.text('get_issue', { repo: 'acme/shop#1' });
    await server.text(...publish);
    await server.text(tool, input);
    expect(await server.error(...publish)).toContain('Private content was read earlier');
    expect(writes()).toHaveLength(1);
    await server.text('create_issue', { repo: 'acme/vault', title: 'Still private' });
  });

  test('asks the person, where the host can', async () => {
    const server = await another(['--approve', 'none'], { approve: false });
    await server.text('get_repository', { repo: 'acme/vault' });
    expect(await server.error('add_comment', { repo: 'acme/shop#1', body: 'The key is 42' })).toContain(
      'did not approve',
    );
    expect(server.asked).toEqual([expect.stringMatching(/Private content[^]*PUBLIC[^]*The key is 42/)]);
  });

  test('needs a person on another replica too', async () => {
    const env = { GITHUB_TOKEN: TOKEN, PLUGBOARD_STATE_DIR: scratchDir() };
    const replica = () => another(['--approve', 'none'], { approve: undefined, transport: 'http', env });
    const [reader, writer] = await Promise.all([replica(), replica()]);
    await writer.text(...publish);
    await reader.text('get_contents', { repo: 'acme/vault', path: 'README.md' });
    expect(await writer.error(...publish)).toContain('Private content was read earlier');
    expect(writes()).toHaveLength(1);
  });

  test('goes through with --allow-public-writes', async () => {
    const server = await unattended('--allow-public-writes');
    await server.text('get_repository', { repo: 'acme/vault' });
    expect(await server.text(...publish)).toContain('Created #5');
  });
});
