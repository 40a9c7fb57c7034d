// Runs initdb once, at build time, so that the embedded database starts from its result.
import { writeFileSync } from 'node:fs';
import { brotliCompressSync, constants } from 'node:zlib';
import { PGlite } from '@electric-sql/pglite';

const database = await PGlite.create({ initDbStartParams: ['--wal-segsize=1'] });
// Only one database is ever used, and the templates are two thirds of the files.
await database.exec('update pg_database set datistemplate = false');
for (const name of ['template0', 'template1']) await database.exec(`drop database ${name}`);
await database.exec(`alter system set min_wal_size = '2MB'`);
await database.exec(`alter system set max_wal_size = '2MB'`);
await database.exec('select pg_reload_conf()');
await database.exec('checkpoint');
await database.exec('alter system reset all');
const archive = await (await database.dumpDataDir('none')).arrayBuffer();
await database.close();
writeFileSync(
  'dist/empty-cluster.tar.br',
  brotliCompressSync(archive, { params: { [constants.BROTLI_PARAM_QUALITY]: 5 } }),
);
