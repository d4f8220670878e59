package com.shiponce.providers.http;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import okhttp3.Call;
import okhttp3.ConnectionPool;
import okhttp3.Interceptor;
import okhttp3.OkHttpClient;
import okhttp3.Protocol;
import okhttp3.Request;
import okhttp3.Response;
import org.jspecify.annotations.Nullable;

/** The two OkHttp clients. They are built at the first call, so that they cost nothing at start-up. */
final class Clients {
    private static final int IDLE_CONNECTIONS = 64;

    private static final OkHttpClient BASE = new OkHttpClient.Builder()
            .retryOnConnectionFailure(false)
            .followRedirects(false)
            // Under HTTP/2, one broken connection would leave every call on it unknown.
            .protocols(List.of(Protocol.HTTP_1_1))
            // Each call has one limit for all of its steps.
            .connectTimeout(Duration.ZERO)
            .readTimeout(Duration.ZERO)
            .writeTimeout(Duration.ZERO)
            .build();

    private static final OkHttpClient READS = BASE.newBuilder()
            .connectionPool(new ConnectionPool(IDLE_CONNECTIONS, 30, TimeUnit.SECONDS))
            .addNetworkInterceptor(Clients::readOnce)
            .build();

    /** Keeps no connection: one that died while idle would make a call unknown that the provider never saw. */
    private static final OkHttpClient PAYING = BASE.newBuilder()
            .connectionPool(new ConnectionPool(0, 1, TimeUnit.SECONDS))
            .addNetworkInterceptor(chain -> {
                requireNonNull(chain.request().tag(AtomicBoolean.class)).set(true);
                return chain.proceed(chain.request());
            })
            .build();

    private Clients() {}

    static Response read(Request request, Duration timeout) throws IOException {
        try {
            return execute(READS, request, timeout);
        } catch (ClosedWhileIdle _) {
            READS.connectionPool().evictAll();
            return execute(READS, request, timeout);
        }
    }

    /** Sets {@code left} once a connection stands, just before the request's first byte is written. */
    static Response pay(Request.Builder request, Duration timeout, AtomicBoolean left) throws IOException {
        request.header("Connection", "close").tag(AtomicBoolean.class, left);
        return execute(PAYING, request.build(), timeout);
    }

    private static Response execute(OkHttpClient client, Request request, Duration timeout) throws IOException {
        Call call = client.newCall(request);
        call.timeout().timeout(timeout.toMillis(), TimeUnit.MILLISECONDS);
        return call.execute();
    }

    private static Response readOnce(Interceptor.Chain chain) throws IOException {
        requireOpen(requireNonNull(chain.connection()).socket());
        Response response = chain.proceed(chain.request());
        // OkHttp would repeat a 503 that asks for no wait, whatever it is told, and so overrun the account's pace.
        return requireNonNullElse(response.header("Retry-After"), "").matches("0+")
                ? response.newBuilder().removeHeader("Retry-After").build()
                : response;
    }

    /** OkHttp trusts a connection for ten idle seconds, and its cure for a closed one is to send again. */
    private static void requireOpen(Socket socket) throws IOException {
        int usualTimeout = socket.getSoTimeout();
        socket.setSoTimeout(1);
        try {
            int _ = socket.getInputStream().read();
        } catch (SocketTimeoutException _) {
            socket.setSoTimeout(usualTimeout);
            return;
        } catch (IOException e) {
            throw new ClosedWhileIdle(e);
        }
        throw new ClosedWhileIdle(null);
    }

    private static final class ClosedWhileIdle extends IOException {
        ClosedWhileIdle(@Nullable IOException cause) {
            super("the connection was closed", cause);
        }
    }
}
