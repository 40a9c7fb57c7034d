/** These count inside a longer word too, as in PGPASSWORD. */
const SECRET_STEM =
  /passw(?:or)?d|passphrase|passcode|secret(?!ar)|token(?!i[sz])|credential|cookie|webhook|authorization|(?:api|access|private)key/;
const SECRET_WORDS = new Set(['pass', 'auth', 'oauth', 'dsn', 'jwt', 'bearer']);
/** Kinds of key that open nothing. */
const PLAIN_KEYS = new Set(['primary', 'foreign', 'sort', 'partition', 'public', 'cache', 'issue', 'project']);
/** A last word that makes it a fact about a secret, as in token_count or password_changed_at. */
const ABOUT_A_SECRET = new Set(['count', 'length', 'type', 'at', 'date', 'expiry', 'ttl', 'enabled', 'required']);

function splitWords(name: string): string[] {
  return name
    .replace(/([a-z\d])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .split(/[^a-z]+/)
    .filter(Boolean);
}

/** Whether an argument, variable, header or column of this name holds a secret. */
export function isSecretName(name: string): boolean {
  const words = splitWords(name);
  if (ABOUT_A_SECRET.has(words.at(-1) ?? '')) return false;
  return words.some((word, index) => {
    const before = words[index - 1];
    // Alone, `key` is a map's key, but KEY and PWD are variables, and only the first is a secret.
    if (word === 'key' || word === 'keys') return before ? !PLAIN_KEYS.has(before) : name.startsWith('KEY');
    if (word === 'pwd') return name !== 'PWD';
    return SECRET_WORDS.has(word) || SECRET_STEM.test(word);
  });
}
