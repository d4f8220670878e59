package com.shiponce.providers.http;

import static java.util.Objects.requireNonNull;

import com.shiponce.core.accounts.Account;
import com.shiponce.core.accounts.AccountSettings;
import com.shiponce.core.accounts.Mode;
import com.shiponce.core.accounts.ProviderInfo;
import com.shiponce.core.common.Refusal;
import java.net.URI;
import java.util.List;

/** Accounts at a carrier that signs clients in by OAuth, and has one host for tests and another for real labels. */
public record DirectAccounts(String name, String title, String testHost, String liveHost) {
    public static String number(Account account) {
        return option(account, "accountNumber");
    }

    static String clientId(Account account) {
        return option(account, "clientId");
    }

    static String clientSecret(Account account) {
        return option(account, "clientSecret");
    }

    public ProviderInfo info() {
        return new ProviderInfo(
                name,
                title,
                ProviderInfo.Kind.CARRIER,
                liveHost,
                List.of("clientId", "clientSecret", "accountNumber"),
                List.of("baseUrl", "callsPerSecond", "timeoutMillis"));
    }

    public String host(Mode mode) {
        return mode == Mode.LIVE ? liveHost : testHost;
    }

    /** The host alone decides whether a label costs money. */
    public void check(AccountSettings settings) {
        Mode other = settings.mode() == Mode.LIVE ? Mode.TEST : Mode.LIVE;
        String baseUrl = settings.baseUrl();
        if (baseUrl != null
                && URI.create(baseUrl)
                        .getHost()
                        .equalsIgnoreCase(URI.create(host(other)).getHost())) {
            throw Refusal.invalid("baseUrl is %s's %s host, and this is a %s account. Leave baseUrl out."
                    .formatted(title, other.code(), settings.mode().code()));
        }
    }

    /** The core saves no account that lacks one. */
    private static String option(Account account, String name) {
        return requireNonNull(account.options().get(name), name);
    }
}
