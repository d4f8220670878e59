package com.shiponce.providers;

import com.fasterxml.jackson.databind.JsonNode;
import com.shiponce.core.accounts.Account;
import com.shiponce.core.accounts.AccountSettings;
import com.shiponce.core.accounts.Mode;
import com.shiponce.core.common.Json;
import com.shiponce.providers.http.StubServer;
import com.shiponce.testing.Shared;
import java.util.Map;
import mockwebserver3.RecordedRequest;

/** A stub that plays one carrier, for tests of what its adapter sends and how it reads. */
public final class Replay {
    private final StubServer server;
    private final String provider;

    /** The stub's first reply is an access token, where the carrier asks for one. */
    public Replay(StubServer server, String provider) {
        this.server = server;
        this.provider = provider;
        if (hasTokens()) {
            server.reply(200, "{\"access_token\": \"token\", \"expires_in\": \"3600\"}");
        }
    }

    public Account account() {
        Map<String, String> options = Map.of("clientId", "id", "clientSecret", "hush", "accountNumber", "A1B2C3");
        return Parcels.account(new AccountSettings(
                provider, Mode.TEST, "key_1", null, server.url(), null, null, null, null, null, options));
    }

    /** Queues a recorded reply, and gives its body. */
    public JsonNode recorded(String name) {
        JsonNode response = Shared.json("providers/%s/recorded/%s.json".formatted(provider, name))
                .path("response");
        JsonNode body = response.path("body");
        server.reply(response.path("status").asInt(), body.isTextual() ? body.asText() : body.toString());
        return body;
    }

    /** Queues JSON that is written with single quotes. */
    public void reply(int status, String json) {
        server.reply(status, json.replace('\'', '"'));
    }

    /** The next request that did not ask for a token. */
    public RecordedRequest sent() throws InterruptedException {
        RecordedRequest request = server.request();
        return request.getTarget().endsWith("/oauth/token") ? sent() : request;
    }

    public JsonNode sentJson() throws InterruptedException {
        return Json.read(sent().getBody().utf8(), JsonNode.class);
    }

    private boolean hasTokens() {
        return provider.equals("ups") || provider.equals("fedex");
    }
}
