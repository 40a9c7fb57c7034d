// The few things that the catalog does not tell us.
import type { Step } from '../protocol/batch.ts';
import { bindToCatalog } from './fact-rows.ts';
import { FIRST_USER_OID, type FunctionFact, type RelationFact } from './facts.ts';

const matchAny = (patterns: string): RegExp => new RegExp(`^(?:${patterns.trim().split(/\s+/).join('|')})$`);

/** Marked volatile only because their answer changes. */
const HARMLESS_BUILT_INS = matchAny(`
  random random_normal array_sample array_shuffle gen_random_uuid uuidv4 uuidv7 clock_timestamp timeofday current_query
  pg_sleep(_for|_until)? lo_get pg_(database|indexes|relation|table|tablespace|total_relation)_size
  pg_partition_(tree|ancestors) pg_sequence_last_value pg_get_sequence_data pg_lock_status pg_prepared_xact
  pg_(safe_snapshot_)?blocking_pids pg_is_in_recovery pg_is_wal_replay_paused pg_get_wal_replay_pause_state
  pg_current_wal_(flush_|insert_)?lsn pg_last_wal_(receive|replay)_lsn pg_last_xact_replay_timestamp
  pg_last_committed_xact pg_xact_commit_timestamp(_origin)? pg_xact_status txid_status pg_stat_get_\\w+ pg_stat_have_stats
  pg_control_(checkpoint|init|recovery|system) pg_get_(wal_resource_managers|loaded_modules)
  pg_jit_available pg_(database_)?collation_actual_version pg_notification_queue_usage`);

const HARMLESS_IN_EXTENSIONS = matchAny(`
  uuid_generate_v(1|1mc|4) gen_random_(uuid|bytes) gen_salt normal_rand pg_buffercache_(pages|summary|usage_counts)
  pgstat(tuple(_approx)?|(gin|hash)?index) pg_relpages pg_stat_statements_info pg_freespace pg_visibility(_map(_summary)?)?
  pgp_(sym|pub)_encrypt(_bytea)? st_clusterkmeans st_generatepoints`);

/** Refused however they are marked. */
const KNOWN_HARMS: [RegExp, string][] = [
  [
    matchAny(
      `(query|cursor|table|schema|database)_to_xml\\w* ts_stat tsquery_rewrite_query crosstab\\w* connectby\\w* xpath_table`,
    ),
    'runs SQL that it builds or is given in a string, which cannot be judged',
  ],
  [
    matchAny(`pg_input_(is_valid|error_info) (domain|record|array|range|multirange)_in`),
    'runs the checks of a type that is chosen at run time, which cannot be judged',
  ],
  [matchAny(`dblink\\w*`), 'uses another connection, where nothing is read-only'],
  [
    matchAny(`pg_read_(binary_)?file\\w* pg_ls_\\w+ pg_stat_file lo_(import|export) pg_file_\\w+ get_raw_page\\w*
      pg_hba_file_rules pg_ident_file_mappings pg_show_all_file_settings`),
    "reaches the database server's files",
  ],
  [matchAny(`txid_current pg_current_xact_id`), 'uses up a transaction ID'],
  [matchAny(`pg_(try_)?advisory_\\w+ set_config setseed nextval setval`), 'changes the session or the database'],
  [
    matchAny(`pg_(terminate|cancel)_backend pg_stat_(statements_)?reset\\w* pg_(create|copy|drop)\\w*_slot`),
    'changes the server',
  ],
  [
    matchAny(`pg_stat_statements`),
    'shows past statements, with any passwords in them (check_health lists the slow ones)',
  ],
];

const SECRET_RELATIONS = matchAny(
  `pg_authid pg_shadow _?pg_user_mappings? user_mapping_options pg_subscription pg_statistic`,
);

/** Why a function in C, built in or not, is refused. */
export function findCompiledHarm(fact: FunctionFact, isSpelledOut: boolean, inBuiltInView = false): string | undefined {
  const { oid, name, source, volatility, inExtension } = fact;
  const known = KNOWN_HARMS.find(([pattern]) => pattern.test(name) || pattern.test(source));
  if (known && !isSpelledOut) return known[1];
  const isBuiltIn = oid < FIRST_USER_OID;
  // PostgreSQL's own views only report, and each release adds some.
  if (isBuiltIn && inBuiltInView) return undefined;
  if (!isBuiltIn && !inExtension) return 'is written in C and belongs to no extension, so it cannot be judged';
  if (known || volatility !== 'v' || (isBuiltIn ? HARMLESS_BUILT_INS : HARMLESS_IN_EXTENSIONS).test(name))
    return undefined;
  return 'is volatile, so it may have effects that a rollback does not undo';
}

/** A function's settings also hold for all that it calls. */
export function findSettingsHarm({ settings }: FunctionFact): string | undefined {
  const changesStrings = settings?.some((setting) => /^standard_conforming_strings=(?!on$)/.test(setting));
  return changesStrings ? 'changes how strings are read, so it cannot be judged' : undefined;
}

export function findRelationHarm({ oid, name, kind }: RelationFact): string | undefined {
  if (kind === 'f')
    return 'is a foreign table, so reading it reaches a file, a program or a server that cannot be judged';
  const isSecret = kind === 't' || (oid < FIRST_USER_OID && SECRET_RELATIONS.test(name));
  return isSecret ? 'can hold passwords or their hashes' : undefined;
}

/** Things that are worth reading and seldom hold a secret. They are refused only while they do. */
export const SELDOM_SECRET = {
  pg_stats: `select from pg_stats where schemaname = 'pg_catalog' and attname = any ('{rolpassword,umoptions,subconninfo}')
    and (most_common_vals is not null or histogram_bounds is not null or most_common_elems is not null)`,
  pg_settings: `select from pg_settings where name = 'primary_conninfo' and setting ~ 'password|://[^/]*:[^/]*@'`,
};

export type SeldomSecret = keyof typeof SELDOM_SECRET;

export const HOLDS_SECRET = /plugboard: (pg_\w+) holds a secret/;

export function buildSecretCheck(name: SeldomSecret): Step {
  const condition = bindToCatalog(`exists (${SELDOM_SECRET[name]})`);
  return {
    sql: `select (case when ${condition} then 'plugboard: ${name} holds a secret' else '0' end)::integer`,
    name: `plugboard_${name}`,
  };
}
