create table endpoints (
  tenant_id       integer not null references tenants,
  id              bigint generated always as identity unique,
  name            text collate "C" not null,
  url             text not null,
  event_types     text[] not null,  -- empty for every type
  secrets         bytea not null,   -- JSON, encrypted
  disabled        boolean not null, -- it answered 410
  paused_until    timestamptz,      -- it asked for a wait
  failing_since   timestamptz,      -- the first failure after the last success
  strikes         integer not null, -- how many different events have failed since then
  probe_at        timestamptz,      -- set while it is down; while a probe is out, the end of its lease
  probes          integer not null,
  reported        boolean not null, -- its case is open
  last_error      text,
  last_error_at   timestamptz,
  last_success_at timestamptz,
  primary key (tenant_id, id),
  unique (name, tenant_id)
);

-- One event for one endpoint. No foreign key: checking it would make intake wait for the endpoint's row.
create table endpoint_messages (
  tenant_id     integer not null,
  endpoint_id   bigint not null,
  seq           bigint not null, -- the event's
  event_id      ident not null,
  order_id      ident,
  created_at    timestamptz not null default now(),
  state         text not null default 'pending' check (state in ('pending', 'delivered', 'dropped')),
  due_at        timestamptz default now(),  -- the next try, the end of the lease, or infinity behind an earlier event
  leased        boolean not null default false,
  tries         integer not null default 0, -- rises with each claim, so a sender that lost its lease is known
  failing_since timestamptz,
  failed_at     timestamptz,
  primary key (tenant_id, endpoint_id, seq),
  check ((state = 'pending') = (due_at is not null))
);
create index messages_due on endpoint_messages (endpoint_id, due_at, seq) where due_at is not null;
create index messages_by_order on endpoint_messages (order_id, endpoint_id, state, seq) where order_id is not null;
create index messages_failing on endpoint_messages (endpoint_id, failing_since) where failing_since is not null;

create table endpoint_attempts (
  tenant_id   integer not null,
  endpoint_id bigint not null,
  seq         bigint not null,
  number      integer not null,
  at          timestamptz not null,
  status      integer,
  millis      bigint not null,
  error       text,
  primary key (tenant_id, endpoint_id, seq, number)
);
