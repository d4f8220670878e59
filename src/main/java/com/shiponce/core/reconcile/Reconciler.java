package com.shiponce.core.reconcile;

import com.shiponce.core.accounts.Account;
import com.shiponce.core.accounts.AccountDirectory;
import com.shiponce.core.accounts.ProviderFailure;
import com.shiponce.core.accounts.ProviderInfo;
import com.shiponce.core.calls.Gate;
import com.shiponce.core.carriers.Carrier;
import com.shiponce.core.carriers.CarrierLabel;
import com.shiponce.core.common.Page;
import com.shiponce.core.db.Database;
import com.shiponce.core.db.Poller;
import com.shiponce.core.db.Tx;
import com.shiponce.core.labels.LabelBook;
import com.shiponce.core.timeline.Trace;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Runs reconciles: reads a carrier's whole bill, and only then acts on the lines that tell us something new. */
public final class Reconciler implements AutoCloseable {
    private static final String LANE = "runs";
    private static final int MAX_AT_ONCE = 2;

    /** The 30 days in which a label can be voided, and time to see what came of it. */
    private static final Duration LOOK_BACK = Duration.ofDays(45);

    /** Labels from before the account was added are not ours to explain; the margin covers clocks that differ. */
    private static final Duration MARGIN = Duration.ofDays(1);

    private static final Duration LONGEST_THROTTLE = Duration.ofMinutes(2);
    private static final int MAX_THROTTLES_PER_PAGE = 5;

    /** Renewed with each page. It outlasts all the tries at one page, whose own length is added. */
    private static final Duration LEASE = Duration.ofSeconds(20);

    private final Database database;
    private final AccountDirectory accounts;
    private final Gate gate;
    private final LabelBook book;
    private final Poller poller = new Poller("reconcile");

    private record Claim(int tenant, long id, String account, int number) {}

    public Reconciler(Database database, AccountDirectory accounts, Gate gate, LabelBook book) {
        this.database = database;
        this.accounts = accounts;
        this.gate = gate;
        this.book = book;
    }

    public void start() {
        poller.start(this::claimDueRuns);
    }

    public void queueForEveryAccount() {
        accounts.all(ProviderInfo.Kind.CARRIER)
                .forEach(account -> database.transact(tx -> queue(tx, account, Trace.SYSTEM)));
    }

    public static Optional<Instant> lastCompletedAt(Tx tx, int tenant) {
        return tx.first(
                "select finished_at from reconcile_runs where tenant_id = ? and state = 'complete' order by id desc limit 1",
                row -> row.instant("finished_at"),
                tenant);
    }

    @Override
    public void close() {
        poller.close();
    }

    /** A run that has not begun yet will cover this moment too, so it serves. */
    long queue(Tx tx, Account account, String requestedBy) {
        tx.afterCommit(poller::wake);
        return tx.first(
                        "select id from reconcile_runs where account = ? and due_at is not null and claim = 0 for update",
                        row -> row.number("id"),
                        account.name())
                .orElseGet(() -> tx.one(
                        "insert into reconcile_runs (tenant_id, account, requested_by) values (?, ?, ?) returning id",
                        row -> row.number("id"),
                        account.tenant(),
                        account.name(),
                        requestedBy));
    }

    private void claimDueRuns() {
        if (poller.running(LANE) < MAX_AT_ONCE) {
            database.transact(tx -> tx.first(
                            """
                            update reconcile_runs set claim = claim + 1, due_at = now() + make_interval(secs => ?)
                            where (tenant_id, id) = (select tenant_id, id from reconcile_runs where due_at <= now()
                                                     order by due_at limit 1 for update skip locked)
                            returning tenant_id, id, account, claim
                            """,
                            row -> new Claim(
                                    row.integer("tenant_id"),
                                    row.number("id"),
                                    row.text("account"),
                                    row.integer("claim")),
                            LEASE))
                    .ifPresent(claim -> poller.run(LANE, () -> run(claim)));
        }
    }

    private void run(Claim claim) {
        Account account = accounts.get(claim.tenant(), claim.account());
        Carrier carrier = accounts.adapter(account, Carrier.class);
        Instant now = Instant.now();
        Instant from = Collections.max(
                List.of(now.minus(LOOK_BACK), account.createdAt().minus(MARGIN)));
        Map<String, CarrierLabel> news = new HashMap<>();
        Set<String> cursors = new HashSet<>();
        int listed = 0;
        String after = null;
        try {
            do {
                if (!renew(claim, account, listed)) {
                    return;
                }
                Page<CarrierLabel> page = page(account, carrier, from, now.plus(MARGIN), after);
                listed += page.items().size();
                database.transact(tx -> LabelBook.news(tx, account, page.items()))
                        .forEach(label -> news.put(label.handle(), label));
                after = page.next();
                if (after != null && !cursors.add(after)) {
                    throw new ProviderFailure(ProviderFailure.Kind.REJECTED, "The carrier's list runs in a circle.");
                }
            } while (after != null);
        } catch (ProviderFailure failure) {
            finish(claim, listed, Map.of(), failure.getMessage());
            return;
        }
        act(claim, account, listed, news.values());
    }

    /** Oldest first, so that of two labels for a parcel that has none, the first is adopted. */
    private void act(Claim claim, Account account, int listed, Collection<CarrierLabel> news) {
        Map<LabelBook.Placement, Integer> placed = new EnumMap<>(LabelBook.Placement.class);
        List<CarrierLabel> inOrder = news.stream()
                .sorted(Comparator.comparing(
                                (CarrierLabel label) -> label.refund().meansVoided())
                        .thenComparing(label -> !label.scanned())
                        .thenComparing(CarrierLabel::boughtAt))
                .toList();
        for (CarrierLabel label : inOrder) {
            if (!renew(claim, account, listed)) {
                return;
            }
            placed.merge(database.transact(tx -> book.enterBilled(tx, account, label)), 1, Integer::sum);
        }
        finish(claim, listed, placed, null);
    }

    private Page<CarrierLabel> page(
            Account account, Carrier carrier, Instant from, Instant to, @Nullable String after) {
        if (after != null) {
            Gate.sleep(carrier.pauseBetweenPages());
        }
        for (int throttles = 0; ; throttles++) {
            try {
                return gate.read(account, () -> carrier.billed(account, from, to, after));
            } catch (ProviderFailure failure) {
                if (failure.kind() != ProviderFailure.Kind.THROTTLED
                        || throttles == MAX_THROTTLES_PER_PAGE
                        || failure.retryAfter().compareTo(LONGEST_THROTTLE) > 0) {
                    throw failure;
                }
                Gate.sleep(failure.retryAfter());
            }
        }
    }

    /** False once the run was cancelled, or another worker has taken it over. */
    private boolean renew(Claim claim, Account account, int listed) {
        return 0
                < database.transact(tx -> tx.update(
                        """
                update reconcile_runs set listed = ?, due_at = now() + make_interval(secs => ?)
                where tenant_id = ? and id = ? and claim = ? and state = 'running'
                """,
                        listed,
                        LEASE.plus(account.timeout().multipliedBy(4)),
                        claim.tenant(),
                        claim.id(),
                        claim.number()));
    }

    private void finish(Claim claim, int listed, Map<LabelBook.Placement, Integer> placed, @Nullable String problem) {
        int adopted = placed.getOrDefault(LabelBook.Placement.ADOPTED, 0);
        int voided = placed.getOrDefault(LabelBook.Placement.VOIDING, 0);
        int forAPerson = placed.getOrDefault(LabelBook.Placement.FOR_A_PERSON, 0);
        database.run(tx -> tx.update(
                """
                update reconcile_runs set state = ?, due_at = null, finished_at = now(), listed = ?, matched = ?,
                    adopted = ?, voided = ?, for_a_person = ?, problem = ?
                where tenant_id = ? and id = ? and claim = ? and state = 'running'
                """,
                problem == null ? ReconcileRun.State.COMPLETE : ReconcileRun.State.INCOMPLETE,
                listed,
                problem == null ? listed - adopted - voided - forAPerson : 0,
                adopted,
                voided,
                forAPerson,
                problem,
                claim.tenant(),
                claim.id(),
                claim.number()));
    }
}
