package com.shiponce.providers.http;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNullElse;

import com.shiponce.core.accounts.Account;
import com.shiponce.core.accounts.ProviderFailure;
import com.shiponce.core.accounts.ProviderFailure.Kind;
import com.shiponce.core.carriers.LabelFile;
import com.shiponce.core.common.Loopback;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import okhttp3.HttpUrl;
import okhttp3.Request;
import okhttp3.Response;

/** Fetches a label's file from a link that a carrier gave. No credentials go with the request. */
public final class LabelDownloads {
    private static final int MAX_REDIRECTS = 3;
    private static final int END_LENGTH = 64;

    /** A file type, known by how a whole file of it begins and ends. */
    private record Format(String mediaType, String start, String end) {}

    private static final List<Format> FORMATS = List.of(
            new Format("image/png", "\u0089PNG\r\n\u001a\n", "IEND"), new Format("application/pdf", "%PDF-", "%%EOF"));

    private LabelDownloads() {}

    /** Throws {@link ProviderFailure}, but never one that pauses or slows the account: a link is no API call. */
    public static LabelFile fetch(Account account, String link) {
        HttpUrl url = HttpUrl.parse(link);
        for (int redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
            if (url == null || !mayFetch(HttpUrl.get(account.baseUrl()), url)) {
                throw new ProviderFailure(Kind.REJECTED, "The label's link leads where this account may not go.");
            }
            try (Response response = Clients.read(new Request.Builder().url(url).build(), account.timeout())) {
                if (!response.isRedirect()) {
                    return file(response);
                }
                url = url.resolve(requireNonNullElse(response.header("Location"), ""));
            } catch (IOException e) {
                String cause = Responses.describe(e, account.timeout());
                throw new ProviderFailure(
                        Kind.TRANSIENT, "The label's file did not come: " + cause + ".", Duration.ZERO, e);
            }
        }
        throw new ProviderFailure(Kind.REJECTED, "The label's link is redirected too often.");
    }

    /** A carrier on this machine never sends us out of it, and a real one never sends us into it. */
    static boolean mayFetch(HttpUrl account, HttpUrl link) {
        boolean local = Loopback.isHost(link.host());
        return Loopback.isHost(account.host()) ? local : link.isHttps() && !local;
    }

    private static LabelFile file(Response response) throws IOException {
        int status = response.code();
        if (!response.isSuccessful()) {
            Kind kind = Responses.isTransient(status) || status == 429 ? Kind.TRANSIENT : Kind.REJECTED;
            throw new ProviderFailure(
                    kind, "The label's link answered " + status + ".", Responses.retryAfter(response), null);
        }
        byte[] bytes = Responses.body(response);
        int length = Math.min(bytes.length, END_LENGTH);
        String head = new String(bytes, 0, length, ISO_8859_1);
        String tail = new String(bytes, bytes.length - length, length, ISO_8859_1);
        return FORMATS.stream()
                .filter(format -> head.startsWith(format.start()) && tail.contains(format.end()))
                .findFirst()
                .map(format -> new LabelFile(format.mediaType(), bytes))
                .orElseThrow(
                        () -> new ProviderFailure(Kind.TRANSIENT, "The label's link gave no whole PNG or PDF file."));
    }
}
