// The default rules. Paths here are absolute, with forward slashes. Case never matters, as on macOS and Windows.
import { isHostConfig, maskSecretShapes } from '@plugboard/core';

function anyOf(...patterns: RegExp[]): RegExp {
  return new RegExp(patterns.map(({ source }) => source).join('|'), 'is');
}

const SECRET_NAME = anyOf(
  /^\.env(?:rc)?(?:$|[._~ -])/,
  /\.(?:env|key|p8|p12|pfx|ppk|jks|keystore|kdbx|tfstate|tfstate\.backup)$/,
  /^id_(?:rsa|dsa|ecdsa|ed25519)(?!.*\.pub$)/,
  /^[._]netrc$|^\.(?:npmrc|pypirc|pgpass|my\.cnf|htpasswd|git-credentials|vault-token|s3cfg|dockercfg|dev\.vars)$/,
  /^\.?(?:credentials|secrets)\.(?:json|ya?ml|toml|ini|tfrc\.json)$/,
  /^(?:application_default_credentials|client_secret.*)\.json$|^pgpass\.conf$/,
);
const EXAMPLE = /(?:^|[._-])(?:example|sample|template|tmpl|dist|defaults)(?:\.env)?$|^\.env\.(?:example|sample)\./i;

const SECRET_PLACE = anyOf(
  /\/\.ssh\/(?!(?:config|known_hosts(?:\.old)?|authorized_keys|.*\.pub)$)/,
  /\/\.(?:gnupg|password-store|azure)\//,
  /\/\.aws\/(?:credentials$|(?:sso|cli)\/)/,
  /\/\.(?:docker\/config\.json|kube\/config|gem\/credentials|cargo\/credentials|codex\/auth\.json)$/,
  /\/\.gemini\/oauth_creds\.json$/,
  /\/\.config\/(?:gh\/hosts\.yml$|gcloud\/|rclone\/rclone\.conf$|git\/credentials$)/,
  /^\/etc\/g?shadow-?$|^\/proc\/.*\/environ$/,
);

const RUN_AT_START_UP = anyOf(
  /\/\.?(?:bashrc|bash_(?:profile|login|logout|aliases)|zshrc|zshenv|zprofile|zlogin|zlogout|kshrc|t?cshrc)$/,
  // Their folders too, or a link to another folder could be put in the place of one.
  /\/\.ssh$|\/\.config(?:\/(?:fish|nushell))?$/,
  /\/\.(?:profile|login|xprofile|gitconfig|ssh\/(?:config|authorized_keys))$/,
  /\/fish\/(?:config\.fish$|conf\.d\/)|\/nushell\/(?:config|env)\.nu$|[/_]profile\.ps1$/,
  /^(?:\/private)?\/etc\/(?:profile(?:$|\.d\/)|bash\.bashrc$)/,
);

// Git itself guards against the invisible characters that HFS+ drops from a name.
const IGNORABLE = /[\u200C-\u200F\u202A-\u202E\u206A-\u206F\uFEFF]/g;

// A key file starts or ends with a block, whatever notes its tool put around it. Source code that quotes a key does neither.
const KEY_FILE = /^(?:-----BEGIN |Bag Attributes|PuTTY-User-Key-File-)|\n-----END [A-Z0-9 ]+-----$/;
const PRIVATE_KEY = /^[ \t]*-----BEGIN [A-Z0-9 ]*PRIVATE KEY|^Private-Lines:/m;
const OTHER_KEY = /^AGE-SECRET-KEY-1[A-Z0-9]{58}\r?$/m;
const KEY_IN_JSON = /"private_key":\s*"-----BEGIN [A-Z0-9 ]*PRIVATE KEY/;
const KEY_WORDS = ['PRIVATE KEY', 'Private-Lines:', 'AGE-SECRET-KEY-'];

const GIT_CONFIG = /\/\.git\/(?:.*\/)?config(?:\.worktree)?$|\/\.gitconfig$/i;
/** What a CI checkout leaves. */
const GIT_LOGIN_HEADER = /extraheader\s*=\s*"?authorization/i;

export function isSecretFileName(name: string): boolean {
  return SECRET_NAME.test(name) && !EXAMPLE.test(name);
}

/** A quick test that spares most folders the rules about places. */
export function mayHoldSecretPlaces(folder: string): boolean {
  return /\/\.|^\/(?:etc|proc)/.test(folder);
}

export function isSecretPlace(path: string): boolean {
  return SECRET_PLACE.test(path);
}

/** A key file under any name. Source code that merely mentions a key's header is not one. */
export function isPrivateKey(head: Buffer): boolean {
  // Windows PowerShell saves what a command prints as UTF-16.
  const isWide = (head[0] ?? 0) >= 0xfe || head[0] === 0 || head[1] === 0;
  if (!isWide && !KEY_WORDS.some((word) => head.includes(word))) return false;
  const text = head
    .toString('latin1')
    .replace(/^(?:\xEF\xBB\xBF|\0*[\xFE\xFF]{2})|\0/g, '')
    .trim();
  if (text.startsWith('{')) return KEY_IN_JSON.test(text);
  return (KEY_FILE.test(text) && PRIVATE_KEY.test(text)) || OTHER_KEY.test(text);
}

export function holdsGitLogin(path: string, head: Buffer): boolean {
  if (!GIT_CONFIG.test(path)) return false;
  const text = head.toString('latin1');
  return maskSecretShapes(text) !== text || GIT_LOGIN_HEADER.test(text);
}

/** Packages ship test keys and `.npmrc` files, which are not the user's secrets. */
export function isInstalled(path: string): boolean {
  return /\/(?:node_modules|site-packages)\//.test(path);
}

export function isGitInternal(path: string): boolean {
  return /\/\.git(?:\/|$)/i.test(path.replace(IGNORABLE, ''));
}

/** A host's MCP config or a shell start-up file: what is written there gets run. */
export function isRunByOthers(path: string): boolean {
  return isHostConfig(path) || RUN_AT_START_UP.test(path);
}
