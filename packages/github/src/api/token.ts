import { execFile } from 'node:child_process';

/** The gh CLI's login for this host, if gh is installed and logged in there. */
export function tokenFromGh(webHost: string): Promise<string | undefined> {
  return new Promise((resolve) => {
    execFile('gh', ['auth', 'token', '--hostname', webHost], { timeout: 5000, windowsHide: true }, (error, stdout) =>
      resolve(error ? undefined : stdout.trim() || undefined),
    );
  });
}
