package com.shiponce.bench;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.shiponce.sandbox.Sandbox;
import com.shiponce.sandbox.stripe.StripeSide;
import com.shiponce.testing.TestShop;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.StandardSocketOptions;
import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.SocketChannel;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Signed payment events over many connections, every tenth sent twice. One thread, to leave the cores to the server. */
final class WebhookLoad {
    private static final Pattern CONTENT_LENGTH = Pattern.compile("(?i)content-length: *(\\d+)");

    /** Also what another load program must print, as JSON. */
    record Result(int deliveries, int perSecond, double p50Ms, double p99Ms, int refused) {}

    private static final class Line {
        final ByteBuffer answer = ByteBuffer.allocate(8192);
        long sentAt;
    }

    private WebhookLoad() {}

    /** Only for its events: nothing calls it. */
    static StripeSide stripe() {
        try (Sandbox sandbox = Sandbox.start(0)) {
            return sandbox.stripe();
        }
    }

    /** Event n pays 10.00 USD for order {@code prefix + n}. */
    static Result run(URI url, String prefix, int count, int connections) throws IOException {
        StripeSide stripe = stripe();
        List<ByteBuffer> requests = new ArrayList<>();
        for (int n = 1; n <= count; n++) {
            String body =
                    stripe.pay(prefix + n, TestShop.usd(1000)).events().get(1).body();
            byte[] request = "POST %s HTTP/1.1\r\nHost: %s\r\nStripe-Signature: %s\r\nContent-Length: %d\r\n\r\n%s"
                    .formatted(
                            url.getPath(),
                            url.getAuthority(),
                            stripe.signature(body, Instant.now()),
                            body.length(),
                            body)
                    .getBytes(UTF_8);
            Collections.nCopies(n % 10 == 0 ? 2 : 1, request).forEach(bytes -> requests.add(ByteBuffer.wrap(bytes)));
        }

        double[] millis = new double[requests.size()];
        Iterator<ByteBuffer> unsent = requests.iterator();
        int answered = 0;
        int refused = 0;
        long began = System.nanoTime();
        try (Selector selector = Selector.open()) {
            for (int n = 0; n < connections; n++) {
                SocketChannel channel =
                        SocketChannel.open(new InetSocketAddress(InetAddress.getLoopbackAddress(), url.getPort()));
                channel.setOption(StandardSocketOptions.TCP_NODELAY, true).configureBlocking(false);
                sendNext(channel.register(selector, SelectionKey.OP_READ, new Line()), unsent);
            }
            while (answered < millis.length) {
                if (selector.select(30_000) == 0) {
                    throw new IOException("No answer in 30 s");
                }
                for (SelectionKey key : selector.selectedKeys()) {
                    String answer = wholeAnswer(key);
                    if (answer != null) {
                        millis[answered++] = (System.nanoTime() - ((Line) key.attachment()).sentAt) / 1e6;
                        refused += answer.startsWith("HTTP/1.1 2") ? 0 : 1;
                        sendNext(key, unsent);
                    }
                }
                selector.selectedKeys().clear();
            }
        }
        int perSecond = (int) (answered * 1e9 / (System.nanoTime() - began));
        Arrays.sort(millis);
        return new Result(answered, perSecond, millis[answered / 2], millis[(int) (0.99 * (answered - 1))], refused);
    }

    private static void sendNext(SelectionKey key, Iterator<ByteBuffer> unsent) throws IOException {
        SocketChannel channel = (SocketChannel) key.channel();
        if (!unsent.hasNext()) {
            channel.close();
            return;
        }
        Line line = (Line) key.attachment();
        line.answer.clear();
        line.sentAt = System.nanoTime();
        for (ByteBuffer request = unsent.next(); request.hasRemaining(); ) {
            channel.write(request);
        }
    }

    private static String wholeAnswer(SelectionKey key) throws IOException {
        ByteBuffer bytes = ((Line) key.attachment()).answer;
        if (((SocketChannel) key.channel()).read(bytes) < 0) {
            throw new IOException("The server closed a connection");
        }
        String answer = ISO_8859_1.decode(bytes.duplicate().flip()).toString();
        int head = answer.indexOf("\r\n\r\n");
        Matcher length = CONTENT_LENGTH.matcher(answer);
        return head >= 0 && answer.length() >= head + 4 + (length.find() ? Integer.parseInt(length.group(1)) : 0)
                ? answer
                : null;
    }
}
