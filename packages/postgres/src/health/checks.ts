// Each query gives a `finding` and the `fix` that a person could run, worst first.
import { USER_SCHEMA, selectPartitionTree } from '../catalog/relations.ts';
import type { CheckName } from './names.ts';

export interface Check {
  group: CheckName;
  title: string;
  sql: string;
  /** Whether it means nothing with track_counts off. */
  needsCounts?: true;
}

/** A statement's text, unless it may hold a password. It is tested in SQL, before it is cut short. */
const showStatement = (query: string): string =>
  `case when ${query} ~* 'password|://[^/]*:[^/]*@|SCRAM-SHA' then '[hidden: it may hold a password]' else left(${query}, 300) end`;

const USER_INDEXES = `pg_index i join pg_class c on c.oid = i.indexrelid join pg_namespace n on n.oid = c.relnamespace and ${USER_SCHEMA}`;
const BACKS_NO_CONSTRAINT = `not c.relispartition and not i.indisreplident and not exists (select from pg_constraint where conindid = i.indexrelid)`;
const DROP_INDEX = `format('DROP INDEX %s%s;', case when c.relkind = 'i' then 'CONCURRENTLY ' end, c.oid::regclass)`;
const SIZE = `pg_size_pretty(c.relpages::int8 * current_setting('block_size')::int8)`;
/** The start of one of an index's vectors, as long as the key of the index `i`. */
const sliceKey = (index: string, vector: string): string => `(${index}.${vector})[0:i.indnkeyatts - 1]`;

/** `schema` is where pg_stat_statements is installed. */
export function buildSlowQueryCheck(schema: string): Check {
  return {
    group: 'queries',
    title: 'Slow queries',
    sql: `select format('%s ms each, %s calls, %s s in all: %s', round(mean_exec_time), calls, round(total_exec_time / 1000), ${showStatement('query')}) as finding,
        format('SELECT query FROM pg_stat_statements WHERE queryid = %s; -- then explain_query', queryid) as fix
      from ${schema}.pg_stat_statements where dbid = (select oid from pg_database where datname = current_database())
        and queryid is not null and (mean_exec_time >= 100 or total_exec_time >= 60000) order by total_exec_time desc`,
  };
}

export const CHECKS: Check[] = [
  {
    group: 'queries',
    title: 'Long-running sessions',
    sql: `select format('pid %s (%s) is %s, in a transaction for %s: %s', pid, usename, state, date_trunc('second', now() - xact_start), ${showStatement('query')}) as finding,
        format('SELECT pg_%s_backend(%s);', case when state = 'active' then 'cancel' else 'terminate' end, pid) as fix
      from pg_stat_activity where backend_type = 'client backend' and xact_start < now() - interval '1 minute' order by xact_start`,
  },
  {
    group: 'locks',
    title: 'Blocked sessions',
    sql: `select format('pid %s (%s) waits for %s', w.pid, ${showStatement('w.query')},
          case when blocker = 0 then 'a prepared transaction' else format('pid %s (%s: %s)', blocker, b.state, ${showStatement('b.query')}) end) as finding,
        case when blocker = 0 then 'SELECT * FROM pg_prepared_xacts;' else format('SELECT pg_terminate_backend(%s);', blocker) end as fix
      from pg_stat_activity w cross join unnest(pg_blocking_pids(w.pid)) blocker left join pg_stat_activity b on b.pid = blocker
      where w.pid in (select pid from pg_locks where not granted) order by w.query_start`,
  },
  {
    group: 'indexes',
    title: 'Invalid indexes',
    sql: `select format('%s on %s is not used by queries', c.oid::regclass, indrelid::regclass) as finding,
        case when c.relkind = 'i' then format('REINDEX INDEX CONCURRENTLY %s;', c.oid::regclass)
          else format('ALTER INDEX %s ATTACH PARTITION …; -- for each partition''s index', c.oid::regclass) end as fix
      from ${USER_INDEXES} where not indisvalid and c.oid not in (select index_relid from pg_stat_progress_create_index where index_relid is not null) order by 1`,
  },
  {
    group: 'indexes',
    title: 'Duplicate indexes',
    sql: `select distinct on (c.relpages, c.oid) format('%s (%s) is covered by %s', c.oid::regclass, ${SIZE}, o.indexrelid::regclass) as finding, ${DROP_INDEX} as fix
      from ${USER_INDEXES} join pg_index o on o.indrelid = i.indrelid and o.indexrelid <> i.indexrelid and o.indisvalid
        join pg_class oc on oc.oid = o.indexrelid and oc.relam = c.relam
      where i.indisvalid and ${BACKS_NO_CONSTRAINT}
        and ${['indkey::int2[]', 'indclass::oid[]', 'indcollation::oid[]', 'indoption::int2[]'].map((vector) => `${sliceKey('i', vector)} = ${sliceKey('o', vector)}`).join(' and ')}
        and i.indkey::int2[] <@ o.indkey::int2[]
        and (o.indnkeyatts = i.indnkeyatts or (o.indnkeyatts > i.indnkeyatts and c.relam = 403 and not i.indisunique))
        and pg_get_expr(i.indexprs, i.indrelid) is not distinct from pg_get_expr(o.indexprs, o.indrelid)
        and pg_get_expr(i.indpred, i.indrelid) is not distinct from pg_get_expr(o.indpred, o.indrelid)
        and (not i.indisunique or (o.indisunique and pg_get_indexdef(c.oid) !~ 'NULLS NOT DISTINCT'))
        and (o.indnatts > i.indnatts or o.indnkeyatts > i.indnkeyatts or o.indisunique > i.indisunique or o.indexrelid < i.indexrelid
          or exists (select from pg_constraint where conindid = o.indexrelid))
      order by c.relpages desc, c.oid, o.indexrelid`,
  },
  {
    group: 'indexes',
    title: 'Unused indexes',
    needsCounts: true,
    sql: `select format('%s (%s) has had no scan on this server since %s; check replicas first', c.oid::regclass, ${SIZE},
          coalesce((select stats_reset::date::text from pg_stat_database where datname = current_database()), 'statistics began')) as finding, ${DROP_INDEX} as fix
      from ${USER_INDEXES} where i.indisvalid and not i.indisunique and ${BACKS_NO_CONSTRAINT}
        and (select sum(pg_stat_get_numscans(part)) from unnest(${selectPartitionTree('c.oid')}) part) = 0
        and not exists (select from pg_constraint k where k.conrelid = i.indrelid and k.contype = 'f' and i.indkey[0] = any(k.conkey))
      order by c.relpages desc, 1`,
  },
  {
    group: 'indexes',
    title: 'Foreign keys with no index',
    sql: `select format('%s (%s) → %s', conrelid::regclass, columns, confrelid::regclass) as finding,
        format('CREATE INDEX %sON %s (%s);', case when c.relkind = 'r' then 'CONCURRENTLY ' end, conrelid::regclass, columns) as fix
      from pg_constraint k join pg_class c on c.oid = conrelid join pg_namespace n on n.oid = c.relnamespace and ${USER_SCHEMA},
        lateral (select string_agg(quote_ident(attname), ', ' order by array_position(conkey, attnum)) as columns
          from pg_attribute where attrelid = conrelid and attnum = any(conkey)) names
      where contype = 'f' and conparentid = 0 and not exists (select from pg_index where indrelid = conrelid and indisvalid
        and (indpred is null or pg_get_expr(indpred, indrelid) = format('(%s IS NOT NULL)', columns))
        and (indkey::int2[])[0:least(cardinality(conkey), indnkeyatts) - 1] @> conkey)
      order by c.reltuples desc, 1`,
  },
  {
    group: 'vacuum',
    title: 'Vacuum lag',
    needsCounts: true,
    sql: `select format('%s has %s dead rows and %s live, and %s changes since it was analyzed; last vacuum: %s', relid::regclass, n_dead_tup, n_live_tup,
          n_mod_since_analyze, coalesce(greatest(last_vacuum, last_autovacuum)::date::text, 'never')) as finding,
        format('VACUUM (ANALYZE) %s;', relid::regclass) as fix
      from pg_stat_user_tables where greatest(n_dead_tup, n_mod_since_analyze) > 1000 + 0.2 * n_live_tup order by n_dead_tup desc, 1`,
  },
  {
    group: 'vacuum',
    title: 'Replication slots holding back vacuum',
    sql: `select format('%s is inactive, and keeps old rows or WAL', slot_name) as finding,
        format('SELECT pg_drop_replication_slot(%L); -- if its consumer is gone', slot_name) as fix
      from pg_replication_slots where not active and (restart_lsn is not null or xmin is not null) order by 1`,
  },
  {
    group: 'wraparound',
    title: 'Wraparound',
    sql: `select format('%s is %s transactions old, %s%% of the way to wraparound', name, age, round(age / 21474836.48)) as finding, fix
      from (select 'table ' || oid::regclass, age(relfrozenxid), mxid_age(relminmxid), format('VACUUM (FREEZE) %s;', oid::regclass)
          from pg_class where relkind in ('r', 'm', 't') and relpersistence <> 't'
        union all select 'database ' || quote_ident(datname), age(datfrozenxid), mxid_age(datminmxid), 'VACUUM (FREEZE); -- in that database'
          from pg_database where datname <> current_database()) ages (name, xids, multixacts, fix), greatest(xids, multixacts) age
      where xids > least(1e9, 1.25 * current_setting('autovacuum_freeze_max_age')::int8)
        or multixacts > least(1e9, 1.25 * current_setting('autovacuum_multixact_freeze_max_age')::int8) order by age desc, 1`,
  },
  {
    group: 'sequences',
    title: 'Sequences near their end',
    sql: `select format('%s is at %s of %s (%s%%)', seqrelid::regclass, last, bound, floor(used * 100)) as finding,
        concat_ws(' ', case when widest < 9e18 then format('ALTER TABLE %s ALTER COLUMN %I TYPE bigint;', attrelid::regclass, attname) end,
          format('ALTER SEQUENCE %s AS bigint NO %s;', seqrelid::regclass, case when seqincrement > 0 then 'MAXVALUE' else 'MINVALUE' end)) as fix
      from pg_sequence join pg_class s on s.oid = seqrelid and s.relpersistence <> 't'
        left join lateral (select attrelid, attname, case atttypid when 21 then 32767 when 23 then 2147483647 end as widest from pg_attribute
          where (attrelid, attnum) in (
            select refobjid, refobjsubid from pg_depend where classid = 'pg_class'::regclass and objid = seqrelid and deptype in ('a', 'i')
            union select adrelid, adnum from pg_depend join pg_attrdef on oid = objid
              where classid = 'pg_attrdef'::regclass and refclassid = 'pg_class'::regclass and refobjid = seqrelid)
          order by widest limit 1) fed on true,
        lateral (select case when has_sequence_privilege(seqrelid, 'select, usage') and (s.relpersistence = 'p' or not pg_is_in_recovery())
            then pg_sequence_last_value(seqrelid) end as last,
          case when seqincrement > 0 then least(seqmax, widest) else greatest(seqmin, -widest - 1) end as bound) state,
        lateral (select (last::numeric - seqstart) / nullif(bound::numeric - seqstart, 0) as used) share
      where not seqcycle and used >= 0.75 order by used desc, 1`,
  },
];
