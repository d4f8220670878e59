package com.shiponce.providers.http;

import static java.util.Objects.requireNonNull;

import com.shiponce.core.accounts.Account;
import com.shiponce.providers.easypost.Samples;
import java.io.IOException;
import java.net.InetAddress;
import java.util.concurrent.TimeUnit;
import mockwebserver3.MockResponse;
import mockwebserver3.MockWebServer;
import mockwebserver3.QueueDispatcher;
import mockwebserver3.RecordedRequest;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** A server on loopback that gives scripted replies, and a 200 to any request beyond them. */
public final class StubServer implements BeforeEachCallback, AfterEachCallback {
    private final MockWebServer server = new MockWebServer();

    @Override
    public void beforeEach(ExtensionContext context) throws IOException {
        QueueDispatcher replies = new QueueDispatcher();
        replies.setFailFast(new MockResponse.Builder().body("{}").build());
        server.setDispatcher(replies);
        server.start(InetAddress.getLoopbackAddress(), 0);
    }

    @Override
    public void afterEach(ExtensionContext context) {
        stop();
    }

    public void stop() {
        server.close();
    }

    public String url() {
        return "http://127.0.0.1:" + server.getPort();
    }

    public Account account() {
        return Samples.account(url());
    }

    public void reply(int status, String body) {
        reply(new MockResponse.Builder().code(status).body(body));
    }

    public void reply(MockResponse.Builder response) {
        server.enqueue(response.build());
    }

    public int requests() {
        return server.getRequestCount();
    }

    public RecordedRequest request() throws InterruptedException {
        return requireNonNull(server.takeRequest(5, TimeUnit.SECONDS));
    }
}
