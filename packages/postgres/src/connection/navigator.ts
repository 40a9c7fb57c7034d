// Node 20 has no navigator. Without one, pg tells where it runs by making a Response, which loads all of fetch.
(globalThis as { navigator?: unknown }).navigator ??= { userAgent: 'Node.js/20' };
