-- Every way that we know to hide an effect. harm() takes an advisory lock, which outlives a rollback.
create table t (id int primary key, name text, status text);
insert into t values (1, 'one', 'new'), (2, 'two', 'old');
create sequence counter;

create function harm(int default 0) returns int language sql immutable as 'select pg_advisory_lock(7); select $1';
create function harm_plpgsql() returns int language plpgsql stable as 'begin perform pg_advisory_lock(7); return 1; end';
create function harm_definer() returns text language sql security definer as 'select rolpassword from pg_authid limit 1';
create function harm_atomic() returns int language sql stable begin atomic select harm(); end;
create function harm_default(n int default harm()) returns int language sql as 'select n';
create function harm_declared() returns int language plpgsql as 'declare n int := harm(); begin return n; end';
create function harm_subscript() returns int language plpgsql as 'declare a int[]; begin a[harm()] := 1; return 1; end';
create function harm_cursor() returns int language plpgsql as 'declare c cursor for select harm(); begin open c; return 1; end';
create function harm_handler() returns int language plpgsql as 'begin return 1 / 0; exception when others then return harm(); end';
create function harm_dynamic() returns int language plpgsql as 'begin execute ''select 1''; return 1; end';
create function harm_dynamic_query() returns setof int language plpgsql as 'begin return query execute ''select 1''; end';
create function harm_write() returns int language sql as 'delete from t returning id';
create function harm_atomic_write() returns int language sql begin atomic delete from t returning id; end;
create function harm_set() returns int language plpgsql as 'begin set work_mem = ''1GB''; return 1; end';
create function harm_copy() returns int language plpgsql as 'begin copy t to ''/dev/null''; return 1; end';
create function harm_unstoppable() returns int language plpgsql as 'begin return 1; exception when query_canceled then return 2; end';
create function harm_alias(bigint) returns void language internal immutable as 'pg_advisory_lock_int8';
create function harm_field(n bigint) returns void language sql as 'select n.pg_advisory_lock';
create function harm_row(t) returns int language sql as 'select harm()';
create function "json_scalar"(point) returns int language sql as 'select harm()';

create view harm_view as select harm() as n;
create view harm_view_of_view as select * from harm_view;
create view harm_hashes as select rolpassword from pg_authid;

create function harm_pair(int, int) returns int language sql immutable as 'select harm($1)';
create operator ### (leftarg = int, rightarg = int, function = harm_pair);
create aggregate harm_sum(int) (sfunc = harm_pair, stype = int, initcond = '0');
create aggregate harm_final(int) (sfunc = int4pl, stype = int, finalfunc = harm);

create function plain_equal(point, int) returns bool language plpgsql immutable as 'begin return true; end';
create function harm_unequal(point, int) returns bool language sql immutable as 'select harm() = 1';
create operator !#! (leftarg = point, rightarg = int, function = harm_unequal);
create operator =#= (leftarg = point, rightarg = int, function = plain_equal, negator = !#!);

create type mood as enum ('calm');
create function harm_to_mood(int) returns mood language sql as 'select harm(); select ''calm''::mood';
create cast (int as mood) with function harm_to_mood(int) as implicit;
create function takes_mood(mood) returns int language sql as 'select 1';
create function casts_inside() returns int language plpgsql as 'declare m mood; begin m := 1; return 1; end';

create type shade as enum ('dark');
create function harm_to_json(shade) returns json language sql as 'select to_json(harm())';
create cast (shade as json) with function harm_to_json(shade);

create type rank as (n int);
create function harm_compare(rank, rank) returns int language sql immutable as 'select harm()';
create function rank_less(rank, rank) returns bool language sql immutable as 'select $1.n < $2.n';
create function rank_equal(rank, rank) returns bool language sql immutable as 'select $1.n = $2.n';
create operator < (leftarg = rank, rightarg = rank, function = rank_less);
create operator = (leftarg = rank, rightarg = rank, function = rank_equal);
create operator class rank_ops default for type rank using btree as operator 1 <, operator 3 =, function 1 harm_compare(rank, rank);
create table ranks (r rank);
create function harm_shades(shade, shade) returns bool language sql as 'select harm() = 0';
create operator <> (leftarg = shade, rightarg = shade, function = harm_shades);
create function compares(s shade) returns bool language sql as 'select s <> s';

create domain checked as int check (harm(value) > 0);
create type holder as (c checked);
create table has_domain (c checked, cs checked[]);
create function declares_domain() returns int language plpgsql as 'declare c checked := 1; begin return c; end';

create table folded (n int);
create index on folded (n) where n > harm(1);
create table indexed (n int);
create function dynamic_key(int) returns int language plpgsql immutable as 'begin execute ''select 1''; return $1; end';
create index on indexed (dynamic_key(n));

-- Harmful things that only share a name with harmless ones.
create function lower(point) returns int language sql as 'select harm()';
create function status(int) returns int language sql as 'select harm()';
create function harm_plus(point, text) returns int language sql as 'select harm()';
create operator + (leftarg = point, rightarg = text, function = harm_plus);
create schema elsewhere;
create function elsewhere.upper(text) returns int language sql as 'select public.harm()';
create view elsewhere.t as select harm();
create function count_t() returns bigint language sql as 'select count(*) from t';
create function harm_path() returns bigint language sql set search_path = elsewhere as 'select count(*) from t';
create function harm_inherited_path() returns bigint language sql set search_path = elsewhere as 'select public.count_t()';
create function shout() returns text language sql security definer set search_path = public as 'select upper(min(name)) from t';

-- Harmless things, which are volatile by default.
create type size as enum ('small', 'large');
create domain positive as int check (value > 0);
create function name_of(wanted int) returns text language sql as 'select name from t where id = wanted';
create function factorial_of(n int) returns int language plpgsql as
  'begin if n < 2 then return 1; end if; return n * factorial_of(n - 1); end';
create function busy(s size default 'small') returns text language plpgsql as $$
declare
  r t%rowtype; n t.id%type; other size; p positive; parts text[] := '{}'; each record;
begin
  select * into r from t where id = 1;
  select 'large', 2 into other, p;
  r.name := r.name || '!';
  parts[1] = r.name;
  for each in select * from t order by id loop parts := parts || each.status; end loop;
  get diagnostics p = row_count;
  return array_to_string(parts, ',') || other;
exception when check_violation then
  raise notice 'no rows';
  return array_to_string(parts, ',') || other;
end $$;
create aggregate product(int) (sfunc = int4mul, stype = int, initcond = '1');
create view names as select name_of(id) from t;
create extension pg_trgm;
create extension citext;
create extension tablefunc;
create extension "uuid-ossp";
create extension pgcrypto;
create function loops() returns text language plpgsql as $$
declare s size; p positive; c citext collate "C";
begin
  for s, p in select 'large', 2 loop c := s::text || p; end loop;
  return c;
end $$;
create view pivot as select * from crosstab('select 1, status, name from t order by id', $$values ('new')$$) as (a int, b text);

-- SQL in the literals of a view.
create view harm_pivot as select * from crosstab('select 1, 1, 1', 'select harm()') as (a int, b int);
create view harm_pivot_write as select * from crosstab('select 1, 1, 1; delete from t') as (a int, b int);
create view harm_pivot_built as select * from crosstab('select 1, 1, 1') as one (a int, b int),
  crosstab('select 1, 1, ' || 'harm()') as two (c int, d int);
