package com.shiponce.providers.http;

import static com.shiponce.providers.Parcels.kind;
import static com.shiponce.testing.TestShop.with;
import static org.assertj.core.api.Assertions.assertThat;

import com.shiponce.core.accounts.Account;
import com.shiponce.core.accounts.ProviderFailure.Kind;
import com.shiponce.core.calls.Outcome;
import com.shiponce.core.carriers.LabelId;
import com.shiponce.core.common.Json;
import com.shiponce.providers.Parcels;
import com.shiponce.providers.ups.Ups;
import com.shiponce.sandbox.Sandbox;
import com.shiponce.sandbox.faults.Operation;
import com.shiponce.testing.Concurrently;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OAuthTest {
    @RegisterExtension
    final StubServer server = new StubServer();

    private final ProviderHttp http = new OAuth(
                    "Acme",
                    List.of("token"),
                    OAuth.Style.FORM_FIELDS,
                    body -> body.path("error").asText())
            .http(Map::of);

    @Test
    void manyCallsAtOnceFetchOneTokenAndRenewItOnce() {
        try (Sandbox sandbox = Sandbox.start(0)) {
            Ups ups = new Ups();
            Account account = Parcels.account(sandbox.ups().account(1000, 2000));
            LabelId label = new LabelId("1Z", "1Z", "UPS", null);
            sandbox.ups().faults().latency(Duration.ofMillis(50));

            Concurrently.run(8, _ -> ups.track(account, label));
            assertThat(sandbox.ups().requests(Operation.TOKEN)).isEqualTo(1);

            sandbox.ups().faults().tokens().expire();
            Concurrently.run(
                    8,
                    _ -> assertThat(List.of(kind(ups.voidLabel(account, label)), kind(ups.voidLabel(account, label))))
                            .endsWith("Refused"));
            assertThat(sandbox.ups().requests(Operation.TOKEN)).isEqualTo(2);
        }
    }

    @Test
    void aCachedTokenThatIsTurnedAwayPassesButAFreshOneBlocks() {
        token(3600);
        server.reply(200, "{}");
        server.reply(401, "{}");
        token(3600);
        server.reply(401, "{}");

        assertThat(kind(pay(account("hush")))).isEqualTo("Done");
        assertThat(pay(account("hush"))).extracting("cause.kind").isEqualTo(Kind.TRANSIENT);
        assertThat(pay(account("hush"))).extracting("cause.kind").isEqualTo(Kind.ACCOUNT_BLOCKED);
    }

    @ParameterizedTest
    @CsvSource({"400, ACCOUNT_BLOCKED", "401, ACCOUNT_BLOCKED", "429, THROTTLED", "503, TRANSIENT", "200, TRANSIENT"})
    void withoutATokenNothingIsSentAndNoSecretIsQuoted(int status, Kind expected) {
        server.reply(status, "{\"error\": \"hush is wrong\"}");

        Outcome<String> outcome = pay(account("hush"));

        assertThat(outcome).extracting("cause.kind").isEqualTo(expected);
        assertThat(outcome.toString()).doesNotContain("hush");
        assertThat(server.requests()).isEqualTo(1);
    }

    @Test
    void aTokenServesNeitherPastItsLifeNorOtherCredentials() {
        for (Account account : List.of(
                account("old"),
                account("new"),
                with(account("new"), "name", "other"),
                with(account("new"), "name", "other"))) {
            token(account.name().equals("other") ? 0 : 3600);
            server.reply(200, "{}");
            assertThat(kind(pay(account))).isEqualTo("Done");
        }
        assertThat(server.requests()).isEqualTo(8);
    }

    private void token(int seconds) {
        server.reply(200, "{\"access_token\": \"t\", \"expires_in\": " + seconds + "}");
    }

    private Account account(String secret) {
        return with(server.account(), "options", Map.of("clientId", "id", "clientSecret", secret));
    }

    private Outcome<String> pay(Account account) {
        return http.pay(
                account,
                List.of("buy"),
                Map.of(),
                ProviderHttp.json(Json.MAPPER.createObjectNode()),
                reply -> reply.isSuccess() ? new Outcome.Done<>("label") : reply.turnedDown(false));
    }
}
