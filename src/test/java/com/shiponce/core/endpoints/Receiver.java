package com.shiponce.core.endpoints;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.shiponce.core.common.Json;
import com.standardwebhooks.Webhook;
import com.standardwebhooks.exceptions.EmptyWebhookSecretException;
import com.standardwebhooks.exceptions.WebhookVerificationException;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** A shop's own system, on loopback. */
public final class Receiver implements AutoCloseable {
    public final Queue<Post> posts = new ConcurrentLinkedQueue<>();
    final Map<String, String> answerHeaders = new ConcurrentHashMap<>();
    public volatile ToIntFunction<Post> answer = _ -> 204;

    private final CompletableFuture<Integer> release = new CompletableFuture<>();
    private final HttpServer server;

    public record Post(Map<String, List<String>> headers, String body) {
        public String id() {
            return requireNonNull(headers.get("webhook-id")).getFirst();
        }

        JsonNode json() {
            return Json.read(body, JsonNode.class);
        }

        String fact() {
            return json().at("/data/fact").asText();
        }

        public boolean isSignedWith(@Nullable String secret) {
            try {
                new Webhook(requireNonNull(secret)).verify(body, headers);
                return true;
            } catch (EmptyWebhookSecretException | WebhookVerificationException _) {
                return false;
            }
        }
    }

    public Receiver() {
        try {
            server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 200);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        server.setExecutor(Thread::startVirtualThread);
        server.createContext("/", this::receive);
        server.start();
    }

    public String url() {
        return "http://127.0.0.1:" + server.getAddress().getPort() + "/events";
    }

    List<String> facts() {
        return posts.stream().map(Post::fact).toList();
    }

    /** An answer that does not come until {@link #release}. */
    int hang() {
        return release.join();
    }

    void release(int status) {
        release.complete(status);
    }

    @Override
    public void close() {
        release(503);
        server.stop(0);
    }

    private void receive(HttpExchange exchange) throws IOException {
        try (exchange) {
            Map<String, List<String>> headers = new HashMap<>();
            exchange.getRequestHeaders().forEach((name, values) -> headers.put(name.toLowerCase(Locale.ROOT), values));
            Post post = new Post(headers, new String(exchange.getRequestBody().readAllBytes(), UTF_8));
            ToIntFunction<Post> rule = answer;
            posts.add(post);
            int status = rule.applyAsInt(post);
            answerHeaders.forEach(exchange.getResponseHeaders()::add);
            exchange.sendResponseHeaders(status, -1);
        }
    }
}
