// Preloaded into a public server that would otherwise listen on every interface.
const { Server } = require('node:net');

const { listen } = Server.prototype;
Server.prototype.listen = function (_port, ...rest) {
  this.once('listening', () => console.error(`listening on http://127.0.0.1:${this.address().port}/mcp`));
  return listen.call(this, 0, '127.0.0.1', ...rest);
};
