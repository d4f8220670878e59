package com.shiponce.sandbox.faults;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The switches of one provider in the sandbox. All may be thrown while calls are under way. */
public final class Faults {
    /** Bounds the threads that hanging calls can hold. It outlasts the longest timeout that an account may have. */
    private static final Duration LONGEST_HOLD = Duration.ofMinutes(6);

    private final List<FaultRule> rules = new ArrayList<>();
    private final AtomicInteger held = new AtomicInteger();
    private final AccessTokens tokens = new AccessTokens();
    private CountDownLatch gate = new CountDownLatch(1);
    private long seed;
    private Random dice = new Random(0);
    private volatile boolean keyRevoked;
    private volatile boolean balanceEmpty;
    private volatile Duration latency = Duration.ZERO;
    private volatile Duration lookupLag = Duration.ZERO;
    private int callsPerSecond;
    private long allowanceFullAtNanos = System.nanoTime();

    public void next(Operation operation, Fault fault) {
        next(1, operation, fault);
    }

    public void next(int times, Operation operation, Fault fault) {
        add(new FaultRule(operation, fault, null, times, null));
    }

    public void always(Operation operation, Fault fault) {
        add(new FaultRule(operation, fault, null, null, null));
    }

    public void nextFor(String order, Operation operation, Fault fault) {
        add(new FaultRule(operation, fault, order, 1, null));
    }

    public void alwaysFor(String order, Operation operation, Fault fault) {
        add(new FaultRule(operation, fault, order, null, null));
    }

    public void sometimes(double probability, Operation operation, Fault fault) {
        add(new FaultRule(operation, fault, null, null, probability));
    }

    public synchronized void add(FaultRule rule) {
        rules.add(rule);
    }

    public synchronized void remove(Predicate<FaultRule> which) {
        rules.removeIf(which);
    }

    public synchronized void seed(long newSeed) {
        seed = newSeed;
        dice = new Random(newSeed);
    }

    public void revokeKey(boolean revoked) {
        keyRevoked = revoked;
    }

    public void emptyBalance(boolean empty) {
        balanceEmpty = empty;
    }

    /** Delays every call before its work is done. */
    public void latency(Duration delay) {
        latency = delay;
    }

    /** Lookups and lists do not show a label until it is this old. */
    public void lookupLag(Duration lag) {
        lookupLag = lag;
    }

    public AccessTokens tokens() {
        return tokens;
    }

    /** Whether this lookup or list is to leave out a label, by its age or by a rule. */
    public boolean hides(Operation read, @Nullable String order, Instant boughtAt) {
        return (lookupLag.isPositive() && Instant.now().isBefore(boughtAt.plus(lookupLag)))
                || draw(read, order, Fault.LAGGING::equals).isPresent();
    }

    /** 0 lifts the limit. */
    public synchronized void rateLimit(int perSecond) {
        callsPerSecond = perSecond;
    }

    /** How many calls are hanging or late at this moment. */
    public int held() {
        return held.get();
    }

    /** Lets go of the calls that are held now. */
    public synchronized void release() {
        gate.countDown();
        gate = new CountDownLatch(1);
    }

    /** Switches everything off. Calls that are held stay held. */
    public void clear() {
        follow(FaultPlan.NONE);
    }

    public synchronized void follow(FaultPlan plan) {
        rules.clear();
        rules.addAll(plan.rules());
        revokeKey(plan.keyRevoked());
        emptyBalance(plan.balanceEmpty());
        latency(Duration.ofMillis(plan.latencyMillis()));
        rateLimit(plan.callsPerSecond());
        lookupLag(Duration.ofMillis(plan.lookupLagMillis()));
        seed(plan.seed());
    }

    /** What is in force, with each rule's remaining times. */
    public synchronized FaultPlan plan() {
        return new FaultPlan(
                rules,
                keyRevoked,
                balanceEmpty,
                (int) latency.toMillis(),
                callsPerSecond,
                (int) lookupLag.toMillis(),
                seed);
    }

    /** Spends and returns the first rule that strikes this call, among the faults that it can suffer. */
    public synchronized Optional<Fault> draw(Operation operation, @Nullable String order, Predicate<Fault> possible) {
        for (int i = 0; i < rules.size(); i++) {
            FaultRule rule = rules.get(i);
            if (rule.operation() == operation
                    && possible.test(rule.fault())
                    && (rule.order() == null || rule.order().equals(order))
                    && (rule.probability() == null || dice.nextDouble() < rule.probability())) {
                spend(i, rule);
                return Optional.of(rule.fault());
            }
        }
        return Optional.empty();
    }

    boolean isKeyRevoked() {
        return keyRevoked;
    }

    boolean isBalanceEmpty() {
        return balanceEmpty;
    }

    void delay() throws InterruptedException {
        Thread.sleep(latency);
    }

    /** Takes one call from an allowance that holds a second's worth and refills evenly. */
    synchronized boolean isOverRateLimit() {
        if (callsPerSecond == 0) {
            return false;
        }
        long second = TimeUnit.SECONDS.toNanos(1);
        long now = System.nanoTime();
        long debt = Math.max(0, allowanceFullAtNanos - now) + second / callsPerSecond;
        if (debt > second) {
            return true;
        }
        allowanceFullAtNanos = now + debt;
        return false;
    }

    /** Does the work, then waits for a release. One that comes as soon as the work shows is not missed. */
    <T> T holdAfter(Supplier<T> work) throws InterruptedException {
        CountDownLatch present;
        synchronized (this) {
            present = gate;
        }
        T result = work.get();
        held.incrementAndGet();
        try {
            boolean _ = present.await(LONGEST_HOLD.toMillis(), TimeUnit.MILLISECONDS);
            return result;
        } finally {
            held.decrementAndGet();
        }
    }

    private void spend(int index, FaultRule rule) {
        Integer times = rule.times();
        if (times != null && times == 1) {
            rules.remove(index);
        } else if (times != null) {
            rules.set(
                    index, new FaultRule(rule.operation(), rule.fault(), rule.order(), times - 1, rule.probability()));
        }
    }
}
