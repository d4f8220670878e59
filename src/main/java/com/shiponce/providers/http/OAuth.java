package com.shiponce.providers.http;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.shiponce.core.accounts.Account;
import com.shiponce.core.accounts.ProviderFailure;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Supplier;
import okhttp3.Credentials;
import okhttp3.FormBody;

/** Access tokens by OAuth's client credentials. Each account has one at a time, and one call fetches it for all. */
public final class OAuth {
    /** How a token endpoint wants the client's id and secret. */
    public enum Style {
        BASIC_HEADER,
        FORM_FIELDS
    }

    /** So that no token runs out on the way to the provider. */
    private static final Duration MARGIN = Duration.ofMinutes(1);

    private static final long USUAL_LIFE_SECONDS = 3600;

    /** Changed credentials make another key, so they never ride on the token of the old ones. */
    private record Key(int tenant, String account, String baseUrl, String clientId, String clientSecret) {
        static Key of(Account account) {
            return new Key(
                    account.tenant(),
                    account.name(),
                    account.baseUrl(),
                    option(account, "clientId"),
                    option(account, "clientSecret"));
        }
    }

    private record Token(String text, Instant renewAt) {}

    private final Map<Key, CompletableFuture<Token>> tokens = new ConcurrentHashMap<>();
    private final String title;
    private final List<String> path;
    private final Style style;
    private final Function<JsonNode, String> errorText;
    private final ProviderHttp endpoint;

    public OAuth(String title, List<String> path, Style style, Function<JsonNode, String> errorText) {
        this.title = title;
        this.path = path;
        this.style = style;
        this.errorText = errorText;
        this.endpoint = ProviderHttp.with(this::clientPass, title, errorText);
    }

    /** Calls that bear a token, and the provider's other headers. */
    public ProviderHttp http(Supplier<Map<String, String>> otherHeaders) {
        return ProviderHttp.with(account -> tokenPass(account, otherHeaders.get()), title, errorText);
    }

    /** Proves the credentials by getting a new token. */
    void renew(Account account) {
        tokens.put(Key.of(account), CompletableFuture.completedFuture(fetch(account)));
    }

    private Pass tokenPass(Account account, Map<String, String> otherHeaders) {
        Key key = Key.of(account);
        CompletableFuture<Token> mine = new CompletableFuture<>();
        CompletableFuture<Token> held = tokens.compute(key, (_, old) -> old == null || isSpent(old) ? mine : old);
        @SuppressWarnings("ReferenceEquality") // Whose fetch it is.
        boolean fresh = held == mine;
        if (fresh) {
            mine.completeAsync(() -> fetch(account), Runnable::run);
        }
        String token = await(held).text();
        Map<String, String> headers = new HashMap<>(otherHeaders);
        headers.put("Authorization", "Bearer " + token);
        return new Pass(headers, token, () -> {
            // Only this token: a slow 401 must not throw away its successor.
            tokens.remove(key, held);
            return !fresh;
        });
    }

    private static boolean isSpent(CompletableFuture<Token> token) {
        return token.isDone()
                && (token.isCompletedExceptionally()
                        || Instant.now().isAfter(token.resultNow().renewAt()));
    }

    private static Token await(CompletableFuture<Token> token) {
        try {
            return token.join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof ProviderFailure failure ? failure : e;
        }
    }

    private Token fetch(Account account) {
        FormBody.Builder form = new FormBody.Builder().add("grant_type", "client_credentials");
        if (style == Style.FORM_FIELDS) {
            form.add("client_id", option(account, "clientId"));
            form.add("client_secret", option(account, "clientSecret"));
        }
        Reply reply = endpoint.post(account, path, form.build());
        if (reply.failure().kind() == ProviderFailure.Kind.REJECTED) {
            throw reply.failure(ProviderFailure.Kind.ACCOUNT_BLOCKED);
        }
        JsonNode grant = reply.json();
        String text = grant.path("access_token").asText("");
        if (!text.matches("[!-~]+")) {
            throw Fields.unreadable(title, "it has no access token");
        }
        Duration life = Duration.ofSeconds(Math.clamp(grant.path("expires_in").asLong(USUAL_LIFE_SECONDS), 0, 86_400));
        return new Token(text, Instant.now().plus(life).minus(Collections.min(List.of(MARGIN, life.dividedBy(10)))));
    }

    private Pass clientPass(Account account) {
        String secret = option(account, "clientSecret");
        Map<String, String> headers = switch (style) {
            case BASIC_HEADER -> Map.of("Authorization", Credentials.basic(option(account, "clientId"), secret));
            case FORM_FIELDS -> Map.of();
        };
        return new Pass(headers, secret, () -> false);
    }

    /** The core saves no account that lacks one. */
    private static String option(Account account, String name) {
        return requireNonNull(account.options().get(name), name);
    }
}
