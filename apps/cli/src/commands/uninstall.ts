import { NotFound } from '@plugboard/core';
import { defineCommand, required } from '../command.ts';
import { startsServer } from '../install/entry.ts';
import { describeEntry } from '../install/secrets.ts';
import { applyChange, currentEntry } from '../install/host-file.ts';
import { chooseHost, HOST_OPTIONS } from '../hosts.ts';
import { print } from '../terminal.ts';

export const uninstall = defineCommand({
  usage: 'NAME --host NAME',
  description: "Remove an entry from a host's config",
  options: HOST_OPTIONS,
  mostPositionals: 1,
  async run([given], options) {
    const { host, path } = chooseHost(options);
    const location = { path, section: host.section, name: required(given, "the entry's name") };
    const entry = currentEntry(location);
    if (entry === undefined)
      throw new NotFound(`${path} has no entry "${location.name}". Check the name and --project.`);
    print(`In ${path}, removing\n${describeEntry(location.name, entry, startsServer(entry, location.name))}`);
    const outcome = await applyChange(location, undefined, options);
    if (outcome === 'made') print('Done. Restart the host for it to take effect.');
    return outcome !== 'declined';
  },
});
