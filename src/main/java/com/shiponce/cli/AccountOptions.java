package com.shiponce.cli;

import com.shiponce.core.accounts.AccountSettings;
import com.shiponce.core.accounts.AccountView;
import com.shiponce.core.accounts.Mode;
import com.shiponce.core.common.Checks;
import com.shiponce.core.common.Refusal;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** An account's settings as options. A secret is never an argument, which ps and the shell's history would keep. */
final class AccountOptions {
    static final String SOURCES = "env:VARIABLE, file:PATH or stdin";

    @Option(
            names = "--provider",
            paramLabel = "NAME",
            description = "stripe, adyen, easypost, shippo, ups or fedex. Needed for a new account.")
    @Nullable
    String provider;

    @Option(names = "--mode", paramLabel = "MODE", description = "test or live. Needed for a new account.")
    @Nullable
    Mode mode;

    @Option(names = "--api-key", paramLabel = "SOURCE", description = "Where to read it: " + SOURCES + ".")
    @Nullable
    String apiKey;

    @Option(names = "--webhook-secret", paramLabel = "SOURCE", description = "Where to read it: " + SOURCES + ".")
    @Nullable
    String webhookSecret;

    @Option(names = "--client-secret", paramLabel = "SOURCE", description = "Where to read it: " + SOURCES + ".")
    @Nullable
    String clientSecret;

    @Option(names = "--base-url", paramLabel = "URL", description = "Default: the provider's own.")
    @Nullable
    String baseUrl;

    @Option(names = "--calls-per-second", paramLabel = "N", description = "The most API calls to make on it.")
    @Nullable
    Integer callsPerSecond;

    @Option(names = "--timeout-millis", paramLabel = "N", description = "How long to wait for one call.")
    @Nullable
    Integer timeoutMillis;

    @Option(names = "--order-prefix", paramLabel = "TEXT", description = "Put before the order that a payment names.")
    @Nullable
    String orderPrefix;

    @Option(names = "--order-id-key", paramLabel = "KEY", description = "The metadata key that names the order.")
    @Nullable
    String orderIdKey;

    @Option(
            names = "--keep-old-secret-hours",
            paramLabel = "N",
            description = "Accept the replaced webhook secret for so long.")
    @Nullable
    Integer keepOldSecretHours;

    @Option(
            names = "--set",
            paramLabel = "FIELD=VALUE",
            description = "A field of the provider's own, such as capture=manual or clientId=ID.")
    Map<String, String> options = new HashMap<>();

    /** What is stored stays, unless an option replaces it: a new timeout must not send calls to another host. */
    AccountSettings over(Optional<AccountView> stored, Shell shell) {
        Map<String, String> allOptions =
                new HashMap<>(stored.map(AccountView::options).orElse(Map.of()));
        for (String field : options.keySet()) {
            if (AccountSettings.isSecret(field)) {
                throw Refusal.invalid(
                        "--set takes no secret. Give its source to --api-key, --client-secret or --webhook-secret.");
            }
        }
        allOptions.putAll(options);
        Optional.ofNullable(secret("--client-secret", clientSecret, shell))
                .ifPresent(secret -> allOptions.put("clientSecret", secret));
        return new AccountSettings(
                Checks.required(either(provider, stored.map(AccountView::provider)), "--provider"),
                Checks.required(either(mode, stored.map(AccountView::mode)), "--mode"),
                secret("--api-key", apiKey, shell),
                secret("--webhook-secret", webhookSecret, shell),
                either(baseUrl, stored.map(AccountView::baseUrl)),
                either(callsPerSecond, stored.map(AccountView::callsPerSecond)),
                either(timeoutMillis, stored.map(AccountView::timeoutMillis)),
                either(orderPrefix, stored.map(AccountView::orderPrefix)),
                either(orderIdKey, stored.map(AccountView::orderIdKey)),
                keepOldSecretHours,
                allOptions);
    }

    private static <T> @Nullable T either(@Nullable T given, Optional<T> stored) {
        return given != null ? given : stored.orElse(null);
    }

    static @Nullable String secret(String option, @Nullable String source, Shell shell) {
        if (source == null) {
            return null;
        }
        String place = source.substring(source.indexOf(':') + 1);
        String secret;
        if (source.startsWith("env:")) {
            secret = shell.variable(place).orElse("");
        } else if (source.startsWith("file:") || source.equals("stdin")) {
            secret = shell.readText(Path.of(source.equals("stdin") ? "-" : place));
        } else {
            throw Refusal.invalid("%s takes %s, not the secret itself.".formatted(option, SOURCES));
        }
        if (secret.isEmpty()) {
            throw Refusal.invalid("The source of %s is empty.".formatted(option));
        }
        return secret;
    }
}
