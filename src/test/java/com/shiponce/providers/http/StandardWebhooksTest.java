package com.shiponce.providers.http;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.shiponce.core.endpoints.EventSender;
import com.shiponce.core.endpoints.EventSender.Receipt;
import com.shiponce.testing.Shared;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import mockwebserver3.MockResponse;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StandardWebhooksTest {
    private static final List<String> SECRETS = List.of("whsec_" + "A".repeat(32));

    @RegisterExtension
    final StubServer server = new StubServer();

    @Test
    void thePublishedVectorIsSignedAsPublished() {
        JsonNode vector =
                Shared.json("providers/standard-webhooks/vectors.json").get(0);

        assertThat(StandardWebhooks.signatures(
                        List.of(vector.get("secret").asText()),
                        vector.get("webhook-id").asText(),
                        vector.get("webhook-timestamp").asLong(),
                        vector.get("body").asText()))
                .isEqualTo(vector.get("webhook-signature").asText());
    }

    @ParameterizedTest
    @CsvSource({
        "200, true, 0",
        "299, true, 0",
        "302, false, 0",
        "307, false, 0",
        "408, false, 0",
        "410, false, 0",
        "429, false, 1",
        "502, false, 1",
        "503, false, 0"
    })
    void onlyA2xxIsTakenAndNothingIsSentTwice(int status, boolean taken, int pauseSeconds) {
        server.reply(new MockResponse.Builder()
                .code(status)
                .addHeader("Location", server.url() + "/moved")
                .addHeader("Retry-After", "0"));

        Receipt receipt = send(EventSender.TIMEOUT);

        assertThat(receipt.taken()).isEqualTo(taken);
        assertThat(receipt.gone()).isEqualTo(status == 410);
        assertThat(receipt.pause()).hasSeconds(pauseSeconds);
        assertThat(server.requests()).isOne();
    }

    @Test
    void aRefusalIsQuotedInOneShortLine() {
        server.reply(422, "Unknown\norder" + "!".repeat(5000));

        assertThat(send(EventSender.TIMEOUT).error())
                .startsWith("Answered 422: Unknown order!")
                .hasSizeLessThan(250);
    }

    @Test
    void silenceIsAReceiptToo() {
        server.reply(new MockResponse.Builder().headersDelay(1, TimeUnit.SECONDS));

        assertThat(send(Duration.ofMillis(100))).isEqualTo(Receipt.unanswered("No answer: no reply within 100 ms."));
    }

    private Receipt send(Duration timeout) {
        return new StandardWebhooks(timeout).send(server.url(), SECRETS, "msg_1", "{}");
    }
}
