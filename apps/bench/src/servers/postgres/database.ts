import { binOf, type Launch } from '@plugboard/testkit';
import { type Cluster, realServers } from '../../../../../packages/postgres/test/cluster.ts';

export const ours = (url: string): Launch => ({ bin: binOf('packages/postgres'), args: [url] });

/** A PostgreSQL of the benchmark's own, with a table of music tracks and some smaller tables. */
export async function startDatabase(tracks: number, otherTables = 0): Promise<Cluster> {
  const cluster = await realServers()[0]?.start();
  if (!cluster) throw new Error('The postgres benchmark needs initdb or Docker.');
  await cluster.sql(`create table track (track_id int primary key, name text, album_id int, media_type_id int, genre_id int,
      composer text, milliseconds int, bytes int, unit_price numeric(10, 2));
    insert into track select n, (array['Night', 'River', 'Paper', 'Golden'])[n % 4 + 1] || ' ' || (array['Train Blues', 'Song', 'Lights Again'])[n % 3 + 1],
      n / 12 + 1, n % 2 + 1, n % 25 + 1, (array['Ada Okafor, Bruno Lima', 'Greta Lind', null])[n % 3 + 1],
      180000 + n % 997 * 211, 5000000 + n % 991 * 7919, 0.99 from generate_series(1, ${tracks}) n;
    analyze track`);
  for (let start = 0; start < otherTables; start += 500) {
    await cluster.sql(`do $$ begin for n in ${start}..${Math.min(start + 500, otherTables) - 1} loop
      execute format('create table list_%s (id int primary key, title text, added date, position int)', n); end loop; end $$`);
  }
  return cluster;
}
