package com.shiponce.cli;

import com.shiponce.core.accounts.AccountView;
import com.shiponce.core.accounts.ProviderInfo;
import com.shiponce.core.common.Refusal;
import com.shiponce.core.reconcile.Reconciles;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "backfill", description = "Book the events whose webhooks never came, from Stripe's own list.")
final class BackfillCommand implements Callable<Integer> {
    @Option(names = "--account", paramLabel = "NAME", description = "Needed if there are several to choose from.")
    @Nullable
    String account;

    @Mixin
    final Waiting waiting = new Waiting();

    private final Session session;

    BackfillCommand(Session session) {
        this.session = session;
    }

    @Override
    public Integer call() throws InterruptedException {
        // A carrier's account is never passed on: its reconcile may void labels.
        List<String> fitting = session.services().accounts().settings().accounts().stream()
                .filter(each -> each.kind() == ProviderInfo.Kind.PAYMENTS)
                .filter(each -> account == null
                        ? each.provider().equals("stripe")
                        : each.name().equals(account))
                .map(AccountView::name)
                .toList();
        if (fitting.isEmpty()) {
            throw Refusal.notFound(
                    account == null
                            ? "There is no Stripe account."
                            : "There is no payment account %s.".formatted(account));
        }
        if (fitting.size() > 1) {
            throw Refusal.invalid("Name one with --account: %s.".formatted(String.join(", ", fitting)));
        }
        return ReconcileCommand.run(new Reconciles.Start(fitting.getFirst()), waiting, session);
    }
}
