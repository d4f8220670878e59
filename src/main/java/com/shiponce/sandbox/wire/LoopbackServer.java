package com.shiponce.sandbox.wire;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.shiponce.core.common.Checks;
import com.shiponce.core.common.Refusal;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The JDK's HTTP server, on 127.0.0.1 only. It starts in milliseconds, and can close a connection unanswered. */
public final class LoopbackServer implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(LoopbackServer.class);
    private static final String HOST = "127.0.0.1";
    private static final int BACKLOG = 1024;
    private static final int MAX_BODY_BYTES = 1024 * 1024;

    static {
        // Otherwise a reply's last packet waits 40 ms for the client to acknowledge the one before.
        System.setProperty("sun.net.httpserver.nodelay", "true");
    }

    private final HttpServer server;
    private final ExecutorService threads = Executors.newVirtualThreadPerTaskExecutor();

    /** Takes the port, or any free one for 0. Nothing is answered before {@link #serve}. */
    public LoopbackServer(int port) {
        Checks.range(port, "port", 0, 65_535);
        try {
            server = HttpServer.create(new InetSocketAddress(InetAddress.ofLiteral(HOST), port), BACKLOG);
        } catch (IOException e) {
            throw new Refusal(Refusal.Kind.CONFLICT, "Cannot listen on port " + port + ": " + e.getMessage() + ".", e);
        }
    }

    public String baseUrl() {
        return "http://" + HOST + ":" + server.getAddress().getPort();
    }

    public void serve(List<Side> sides) {
        server.setExecutor(threads);
        server.createContext("/", exchange -> handle(exchange, sides));
        server.start();
    }

    @Override
    public void close() {
        server.stop(0);
        threads.shutdownNow();
    }

    private static void handle(HttpExchange exchange, List<Side> sides) throws IOException {
        try (exchange) {
            if (answer(exchange, sides) instanceof Answer.Send send) {
                send.headers().forEach(exchange.getResponseHeaders()::set);
                exchange.sendResponseHeaders(send.status(), send.body().length);
                exchange.getResponseBody().write(send.body());
            }
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        }
    }

    private static Answer answer(HttpExchange exchange, List<Side> sides) throws IOException, InterruptedException {
        try {
            Incoming request = read(exchange);
            for (Side side : sides) {
                Optional<Answer> answer = side.answer(request);
                if (answer.isPresent()) {
                    return answer.get();
                }
            }
            return Answer.error(404, "NOT_FOUND", "The sandbox has no such route.");
        } catch (Refusal e) {
            return Answer.error(400, "BAD_REQUEST", e.getMessage());
        } catch (RuntimeException e) {
            LOG.error("The sandbox failed on {}", exchange.getRequestURI().getRawPath(), e);
            return Answer.error(500, "INTERNAL_SERVER_ERROR", "The sandbox failed; its log has the cause.");
        }
    }

    private static Incoming read(HttpExchange exchange) throws IOException {
        byte[] body = exchange.getRequestBody().readNBytes(MAX_BODY_BYTES + 1);
        if (body.length > MAX_BODY_BYTES) {
            throw Refusal.invalid("The body is larger than 1 MB.");
        }
        URI uri = exchange.getRequestURI();
        Map<String, String> headers = new HashMap<>();
        exchange.getRequestHeaders()
                .forEach((name, values) -> headers.put(name.toLowerCase(Locale.ROOT), values.getFirst()));
        return new Incoming(
                exchange.getRequestMethod(),
                uri.getPath(),
                Incoming.fields(requireNonNullElse(uri.getRawQuery(), "")),
                headers,
                new String(body, UTF_8));
    }
}
