package com.shiponce.cli;

import static com.shiponce.cli.Report.row;

import com.shiponce.core.accounts.AccountView;
import com.shiponce.core.accounts.Accounts;
import com.shiponce.core.common.Page;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "accounts", description = "List, save, test or resume provider accounts. Alone, it lists.")
final class AccountsCommand implements Runnable {
    private final Session session;

    AccountsCommand(Session session) {
        this.session = session;
    }

    @Override
    public void run() {
        list();
    }

    @Command(description = "List the accounts. Secrets are never shown.")
    void list() {
        session.print(Page.whole(accounts().settings().accounts()), AccountsCommand::table);
    }

    @Command(description = "Add an account, or change what the options name. Calls no provider.")
    void save(@Parameters(paramLabel = "NAME") String name, @Mixin AccountOptions options) {
        Optional<AccountView> stored = accounts().settings().accounts().stream()
                .filter(account -> account.name().equals(name))
                .findFirst();
        print(accounts().save(name, options.over(stored, session.shell())));
    }

    @Command(description = "Make one harmless call with an account's key.")
    int test(@Parameters(paramLabel = "NAME") String name) {
        Accounts.ConnectionTest test = accounts().testConnection(name);
        session.print(test, _ -> new Report().line(test.message()));
        return test.ok() ? ExitCode.DONE : ExitCode.REFUSED;
    }

    @Command(description = "Let calls go out again on a paused account.")
    void resume(@Parameters(paramLabel = "NAME") String name) {
        print(accounts().resume(name));
    }

    private Accounts accounts() {
        return session.services().accounts();
    }

    private void print(AccountView account) {
        session.print(account, _ -> table(Page.whole(List.of(account))));
    }

    private static Report table(Page<AccountView> accounts) {
        return Report.ofPage(
                accounts,
                "No accounts. 'shiponce accounts save --help' shows how to add one.",
                "ACCOUNT, PROVIDER, MODE, API KEY, WEBHOOK SECRET, URL, PAUSED",
                each -> row(
                        each.name(),
                        each.provider(),
                        each.mode(),
                        each.hasApiKey(),
                        each.hasWebhookSecret(),
                        each.baseUrl(),
                        each.pausedReason()));
    }
}
