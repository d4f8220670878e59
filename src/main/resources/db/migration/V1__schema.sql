-- Every table of business data leads its keys with tenant_id. Identifiers use the "C" collation: they compare
-- faster, and their indexes do not depend on the operating system's locale data.

create extension if not exists pg_trgm;
create extension if not exists unaccent;

create domain ident as text collate "C";

create function refuse_change() returns trigger language plpgsql as $$
begin
  raise check_violation using message = format('%s is not allowed on this row of %s', tg_op, tg_table_name);
end $$;

-- Installation and access -------------------------------------------------------------------------------------------

create table installation (
  only_row  boolean primary key default true check (only_row),
  id        uuid not null default gen_random_uuid(), -- part of every wire reference
  key_check bytea                                    -- tells whether a node holds the right secret key
);
insert into installation default values;

create table tenants (
  id        integer primary key,
  mode      text check (mode in ('test', 'live')),
  warehouse text, -- JSON
  unique (id, mode)
);
insert into tenants (id) values (1);

create table api_tokens (
  tenant_id integer not null references tenants,
  name      text not null,
  role      text not null,
  hash      text not null unique,
  primary key (tenant_id, name)
);

create table audit (
  tenant_id  integer not null,
  id         bigint generated always as identity,
  at         timestamptz not null default now(),
  request_id text not null,
  actor      text not null,
  action     text not null,
  subject    text not null,
  detail     text,
  primary key (tenant_id, id)
);
create trigger append_only before update or delete or truncate on audit execute function refuse_change();

create table accounts (
  tenant_id     integer not null,
  name          text collate "C" not null unique, -- across tenants, because it is the webhook's address
  mode          text not null,
  settings      bytea not null,                   -- JSON, encrypted
  paused_reason text,
  created_at    timestamptz not null,
  primary key (tenant_id, name),
  foreign key (tenant_id, mode) references tenants (id, mode)
);

-- When each account's next call may leave. Unlogged: a crash that empties it loses nothing of value.
create unlogged table account_pace (
  tenant_id integer not null,
  account   ident not null,
  next_at   timestamptz not null,
  primary key (tenant_id, account)
);

-- Orders ------------------------------------------------------------------------------------------------------------

-- Narrow, with room left in each page, so that a payment updates a row in place and touches no index.
create table orders (
  tenant_id       integer not null,
  id              ident not null,
  seq             bigint generated always as identity,
  created_at      timestamptz not null default now(),
  version         integer not null default 1,
  currency        text not null,
  total_minor     bigint not null check (total_minor >= 0),
  standing        text not null default 'open' check (standing in ('open', 'held', 'cancelled')),
  has_items       boolean not null,
  has_payments    boolean not null default false,
  was_paid        boolean not null default false, -- in full, at some time
  paid_minor      bigint not null default 0,
  payment_state   text not null default 'unpaid',
  label_state     text not null default 'unlabeled',
  primary key (tenant_id, id)
) with (fillfactor = 50);
create index orders_by_age on orders (seq, tenant_id);
create index orders_by_label_state on orders (label_state, tenant_id, seq);

create table order_contents (
  tenant_id        integer not null,
  order_id         ident not null,
  document         text not null, -- JSON: the order as it stands
  store_copy       text,          -- JSON: the store's last copy, kept once a person has edited the order
  edited_at        timestamptz,
  standing_reason  text,
  last_change      text not null,
  tracking_numbers text[] not null default '{}',
  search           text not null,
  primary key (tenant_id, order_id),
  foreign key (tenant_id, order_id) references orders
);
create index order_search on order_contents using gin (search gin_trgm_ops);

create table order_aliases (
  tenant_id integer not null,
  alias     ident not null,
  order_id  ident not null,
  primary key (tenant_id, alias),
  foreign key (tenant_id, order_id) references orders
);

create table counts (
  tenant_id integer not null,
  sku       ident not null,
  available bigint not null constraint never_below_zero check (available >= 0),
  primary key (tenant_id, sku)
);

create table count_draws (
  tenant_id integer not null,
  order_id  ident not null,
  sku       ident not null,
  taken     bigint not null,
  lacking   bigint not null,
  primary key (tenant_id, order_id, sku),
  foreign key (tenant_id, order_id) references orders,
  foreign key (tenant_id, sku) references counts
);
create index count_draws_by_sku on count_draws (sku, tenant_id);

-- Payments ----------------------------------------------------------------------------------------------------------
-- These tables have no foreign keys: a payment may come before its order, and intake writes them all together.

create table provider_events (
  tenant_id integer not null,
  account   ident not null,
  event_id  ident not null,
  request_id ident not null, -- its first delivery
  payload   bytea not null, -- JSON, less its secrets
  constraint one_row_per_event primary key (tenant_id, account, event_id)
);

create table deliveries (
  tenant_id    integer not null,
  request_id   ident not null,
  received_at  timestamptz not null,
  account      ident not null,
  origin       text not null,
  event_id     ident not null,
  event_type   text not null,
  outcome      text not null,
  payment_id   ident,
  order_id     ident, -- only for an event that names an order but no payment
  amount_minor bigint,
  currency     text,
  steps        text not null,
  primary key (tenant_id, request_id)
);
create index deliveries_by_payment on deliveries (payment_id, account, tenant_id) where payment_id is not null;
create index deliveries_by_order on deliveries (order_id, tenant_id) where order_id is not null;
create index deliveries_by_outcome on deliveries (outcome, tenant_id, request_id) where outcome <> 'booked';
create index repeats_by_event on deliveries (event_id, tenant_id) where outcome = 'duplicate' or origin = 'replay';

create table delivery_days (
  tenant_id    integer not null,
  day          date not null,
  account      ident not null,
  deliveries   bigint not null default 0,
  duplicates   bigint not null default 0,
  refused      bigint not null default 0,
  last_refusal text,
  primary key (tenant_id, day, account)
);

create table answer_times (
  tenant_id    integer not null,
  day          date not null,
  account      ident not null,
  below_millis bigint not null,
  count        bigint not null,
  primary key (tenant_id, day, account, below_millis)
);

create table payments (
  tenant_id     integer not null,
  account       ident not null,
  id            ident not null,
  alias         ident,         -- another id that its events may name it by
  currency      text,
  facts         text not null, -- JSON: everything that the payment's events have said about money
  order_id      ident,         -- the order may not exist yet
  link_source   text,
  linked_by     text,          -- the request that made the link
  first_seen_at timestamptz not null,
  waiting_since timestamptz,   -- set while it waits for its order, or for its own capture
  reported      boolean not null default false, -- its wait has become a case
  primary key (tenant_id, account, id)
);
create index payments_by_order on payments (order_id, tenant_id) where order_id is not null;
create index payments_by_alias on payments (alias, account, tenant_id) where alias is not null;
create index payments_unmatched on payments ((account || '/' || id), tenant_id) where waiting_since is not null;
create index payments_waiting on payments (waiting_since) where waiting_since is not null and not reported;

create table transactions (
  tenant_id    integer not null,
  account      ident not null,
  payment_id   ident not null,
  movement     ident not null, -- the kind, and the total of that kind which this row brings the payment to
  kind         text not null,
  amount_minor bigint not null check (amount_minor <> 0),
  currency     text not null,
  booked_at    timestamptz not null default now(),
  request_id   text not null,
  constraint one_row_per_movement primary key (tenant_id, account, payment_id, movement)
);
create trigger append_only before update or delete or truncate on transactions execute function refuse_change();

-- Paying calls ------------------------------------------------------------------------------------------------------

create table paying_calls (
  tenant_id     integer not null,
  id            bigint generated always as identity,
  kind          text not null,
  account       ident not null,
  order_id      ident,
  state         text not null default 'queued' check (state in ('queued', 'sending', 'unknown', 'done', 'refused')),
  due_at        timestamptz,                 -- when it is next taken up; while a worker has it, the end of the lease
  claim         integer not null default 0,  -- rises with each claim, so a worker that lost its lease cannot send
  preparation   text,                        -- JSON: the provider's handle, stored before the call
  setbacks      integer not null default 0,
  sends         integer not null default 0,
  lookups       integer not null default 0,
  misses        integer not null default 0,  -- lookups that found nothing since the last send
  recheck_after integer,                     -- its lookups when a person last asked for one more
  unknown_since timestamptz,
  may_resend    boolean not null default true,
  attention     text not null default 'none' check (attention in ('none', 'needs_person', 'watched')),
  note          text,
  primary key (tenant_id, id),
  foreign key (tenant_id, account) references accounts
);
create index paying_calls_due on paying_calls (account, (state = 'queued'), due_at) where due_at is not null;
create index paying_calls_unknown on paying_calls (account, id) where state = 'unknown';

create trigger legal_transition before update on paying_calls for each row
  when (old.state <> new.state and not (
       (old.state = 'queued' and new.state in ('sending', 'done', 'refused'))
    or (old.state = 'sending' and new.state in ('unknown', 'done', 'refused'))
    or (old.state = 'sending' and new.state = 'queued' and old.unknown_since is null and new.sends = 0)
    or (old.state = 'unknown' and new.state in ('sending', 'done', 'refused'))
    or (old.state = 'refused' and new.state = 'done')))
  execute function refuse_change();

create table refunds (
  tenant_id    integer not null,
  account      ident not null,
  payment_id   ident not null,
  number       integer not null,
  call_id      bigint not null,
  reference    text not null, -- also the idempotency key
  amount_minor bigint not null check (amount_minor > 0),
  currency     text not null,
  provider_id  text,
  reason       text,
  requested_by text not null,
  requested_at timestamptz not null default now(),
  primary key (tenant_id, account, payment_id, number),
  unique (call_id, tenant_id),
  foreign key (tenant_id, account, payment_id) references payments,
  foreign key (tenant_id, call_id) references paying_calls
);

-- Labels ------------------------------------------------------------------------------------------------------------

create table shipment_labels (
  tenant_id      integer not null,
  idem_key       ident not null,
  order_id       ident not null,
  fulfillment_id text not null,
  parcel_no      integer not null,
  attempt_no     integer not null,
  status         text not null check (status in ('PENDING', 'PURCHASED', 'FAILED', 'NEEDS_RECONCILE', 'VOIDED')),
  constraint one_row_per_parcel primary key (tenant_id, idem_key),
  foreign key (tenant_id, order_id) references orders
);
create index shipment_labels_by_order on shipment_labels (order_id, tenant_id);

create trigger legal_transition before update on shipment_labels for each row
  when (not (
       (new.attempt_no = old.attempt_no + 1 and new.status = 'PENDING')
    or (new.attempt_no = old.attempt_no and (
           old.status in (new.status, 'PENDING')
        or (old.status = 'NEEDS_RECONCILE' and new.status <> 'PENDING')
        or (old.status = 'FAILED' and new.status in ('PURCHASED', 'VOIDED'))
        or (old.status = 'PURCHASED' and new.status = 'VOIDED')))))
  execute function refuse_change();

create table label_attempts (
  tenant_id    integer not null,
  idem_key     ident not null,
  attempt_no   integer not null,
  call_id      bigint not null,
  reference    text collate "C" not null check (reference ~ '^[A-Z0-9]{1,30}$'),
  request      text not null, -- JSON, frozen
  state        text not null default 'pending' check (state in ('pending', 'purchased', 'failed', 'voided')),
  superseded   boolean not null default false,
  failure      text,
  requested_by text not null,
  requested_at timestamptz not null default now(),
  primary key (tenant_id, idem_key, attempt_no),
  unique (reference, tenant_id),
  foreign key (tenant_id, idem_key) references shipment_labels,
  foreign key (tenant_id, call_id) references paying_calls
);
create unique index one_live_attempt_per_parcel on label_attempts (tenant_id, idem_key)
  where state in ('pending', 'purchased') and not superseded;
create index label_attempts_by_call on label_attempts (call_id, tenant_id);

create trigger legal_transition before update on label_attempts for each row
  when ((old.idem_key, old.attempt_no, old.call_id, old.reference, old.request)
          is distinct from (new.idem_key, new.attempt_no, new.call_id, new.reference, new.request)
    or (old.superseded and not new.superseded)
    or not (old.state in (new.state, 'pending')
        or (old.state = 'failed' and new.state = 'purchased')
        or (old.state = 'purchased' and new.state = 'voided')))
  execute function refuse_change();
create trigger kept before delete or truncate on label_attempts execute function refuse_change();

-- One row for each label that a carrier is known to have made: a parcel's own, a surplus one, or a foreign one.
create table label_charges (
  tenant_id       integer not null,
  id              bigint generated always as identity,
  provider        text not null,
  account         ident not null,
  handle          ident not null,
  typed_in        boolean not null, -- a person gave the tracking number, which stands in for the handle
  attached_by     text,             -- the person on whose word it is its parcel's
  entered_at      timestamptz not null default now(),
  label_group     text,
  order_id        ident,
  idem_key        ident,
  attempt_no      integer,
  surplus         boolean not null,
  tracking_number ident not null,
  carrier         text not null,
  service         text not null,
  cost_minor      bigint not null,
  currency        text not null,
  bought_at       timestamptz not null,
  outdated        boolean not null default false, -- its order no longer matches it, or another has replaced it
  scanned         boolean not null default false,
  tracking        text not null default 'unknown',
  track_due_at    timestamptz,
  void_state      text not null default 'none' check (void_state in ('none', 'voiding', 'voided')),
  void_call_id    bigint,
  void_refusal    text,
  void_by         timestamptz,
  refund          text not null default 'none',
  file_state      text not null check (file_state in ('unwanted', 'wanted', 'missing', 'stored', 'elsewhere')),
  file_link       text,
  file_tries      integer not null default 0,
  file_due_at     timestamptz,
  primary key (tenant_id, id),
  constraint one_row_per_label unique (handle, provider, tenant_id),
  foreign key (tenant_id, idem_key, attempt_no) references label_attempts,
  check (surplus or attempt_no is not null)
);
create unique index one_label_per_attempt on label_charges (idem_key, attempt_no, tenant_id) where not surplus;
create index label_charges_by_order on label_charges (order_id, tenant_id) where order_id is not null;
create index label_charges_by_void_call on label_charges (void_call_id, tenant_id) where void_call_id is not null;
create index label_files_due on label_charges (file_due_at) where file_due_at is not null;
create index label_charges_by_number on label_charges (tracking_number, tenant_id);
create index labels_to_track on label_charges (track_due_at) where track_due_at is not null;
create index labels_unclaimed on label_charges (account, bought_at) where order_id is null;
create index labels_unused on label_charges (id, tenant_id) where void_state = 'none' and not scanned;
create index labels_voided on label_charges (id, tenant_id)
  where void_call_id is not null or (void_state = 'voided' and order_id is not null);

create trigger legal_transition before update on label_charges for each row
  when ((old.void_state = 'voided' and new.void_state <> 'voided') or (old.surplus <> new.surplus and old.order_id is not null))
  execute function refuse_change();
create trigger kept before delete or truncate on label_charges execute function refuse_change();

create table label_files (
  tenant_id  integer not null,
  charge_id  bigint not null,
  media_type text not null,
  bytes      bytea not null,
  primary key (tenant_id, charge_id),
  foreign key (tenant_id, charge_id) references label_charges
);
alter table label_files alter bytes set storage external; -- pictures are compressed already

create table label_handovers (
  tenant_id  integer not null,
  charge_id  bigint not null,
  id         bigint generated always as identity,
  at         timestamptz not null default now(),
  actor      text not null,
  request_id text not null,
  primary key (tenant_id, charge_id, id),
  foreign key (tenant_id, charge_id) references label_charges
);

create table label_scans (
  tenant_id   integer not null,
  charge_id   bigint not null,
  at          timestamptz not null,
  description text not null,
  status      text not null,
  place       text,
  primary key (tenant_id, charge_id, at, description),
  foreign key (tenant_id, charge_id) references label_charges
);

-- Labels that a lookup offered as possible matches for an unknown purchase.
create table label_candidates (
  tenant_id       integer not null,
  call_id         bigint not null,
  tracking_number ident not null,
  label           text not null, -- JSON
  primary key (tenant_id, call_id, tracking_number),
  foreign key (tenant_id, call_id) references paying_calls
);

create table service_rules (
  tenant_id integer not null references tenants,
  method    text not null, -- the store's shipping method, folded
  rule      text not null, -- JSON
  primary key (tenant_id, method)
);

-- The tracking numbers last announced for each fulfillment.
create table shipped_notices (
  tenant_id        integer not null,
  order_id         ident not null,
  fulfillment_id   text not null,
  tracking_numbers text[] not null,
  edition          integer not null default 1,
  primary key (tenant_id, order_id, fulfillment_id)
);

create table reconcile_runs (
  tenant_id    integer not null,
  id           bigint generated always as identity,
  account      text collate "C" not null,
  kind         text not null check (kind in ('labels', 'lookups', 'events')),
  preview      boolean not null,
  max_voids    integer not null,
  state        text not null default 'running',
  due_at       timestamptz default now(),
  claim        integer not null default 0,
  requested_by text not null,
  started_at   timestamptz not null default now(),
  finished_at  timestamptz,
  listed       integer not null default 0,
  matched      integer not null default 0,
  adopted      integer not null default 0,
  voided       integer not null default 0,
  for_a_person integer not null default 0,
  problem      text,
  primary key (tenant_id, id),
  foreign key (tenant_id, account) references accounts
);
create index reconcile_runs_due on reconcile_runs (due_at) where due_at is not null;

create table reconcile_lines (
  tenant_id integer not null,
  run_id    bigint not null,
  id        bigint generated always as identity,
  line      text not null, -- JSON
  primary key (tenant_id, run_id, id),
  foreign key (tenant_id, run_id) references reconcile_runs
);

-- Cases, events, timeline, jobs -------------------------------------------------------------------------------------

create table cases (
  tenant_id    integer not null,
  id           bigint generated always as identity,
  finding      text collate "C" not null,
  kind         text not null,
  order_id     text collate "C",
  amount_minor bigint,
  peak_minor   bigint, -- the most that was ever at stake
  currency     text,
  summary      text not null,
  evidence     text not null, -- JSON
  notes        jsonb not null default '[]',
  subject      text not null, -- JSON
  openings     integer not null default 1,
  opened_at    timestamptz not null default now(),
  deadline     timestamptz,
  taken_by     text,
  closed_at    timestamptz,
  closed_by    text,
  resolution   text,
  primary key (tenant_id, id),
  constraint one_case_per_finding unique (finding, tenant_id)
);
create index open_cases on cases (tenant_id, id) where closed_at is null;
create index cases_by_order on cases (order_id, tenant_id);
create index cases_by_kind on cases (kind, tenant_id);

create table outbox (
  tenant_id  integer not null,
  id         ident not null, -- the type and the business fact, so that a fact is announced once
  seq        bigint generated always as identity,
  type       text not null,
  order_id   ident,
  data       text not null,  -- JSON
  created_at timestamptz not null default now(),
  primary key (tenant_id, id)
);

-- The steps of actions and jobs: one row for each request and order. A webhook's steps are on its delivery.
create table requests (
  tenant_id  integer not null,
  request_id ident not null,
  order_id   ident not null, -- empty for a request that concerns no order
  kind       text not null,
  name       text not null,
  actor      text not null,
  call_id    bigint,
  steps      text not null,
  primary key (tenant_id, request_id, order_id)
);
create index requests_by_order on requests (order_id, tenant_id);
create index requests_by_call on requests (call_id, tenant_id) where call_id is not null;

-- db-scheduler's table.
create table scheduled_tasks (
  task_name            text not null,
  task_instance        text not null,
  task_data            bytea,
  execution_time       timestamptz not null,
  picked               boolean not null,
  picked_by            text,
  last_success         timestamptz,
  last_failure         timestamptz,
  consecutive_failures integer,
  last_heartbeat       timestamptz,
  version              bigint not null,
  priority             smallint,
  primary key (task_name, task_instance)
);
