package com.shiponce.providers.http;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.shiponce.core.accounts.ProviderFailure.Kind;
import com.shiponce.core.carriers.LabelFile;
import com.shiponce.providers.easypost.Samples;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import javax.imageio.ImageIO;
import mockwebserver3.MockResponse;
import okhttp3.HttpUrl;
import okio.Buffer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LabelDownloadsTest {
    @RegisterExtension
    final StubServer server = new StubServer();

    @Test
    void aLinkIsFollowedWithoutCredentials() throws Exception {
        server.reply(new MockResponse.Builder().code(302).addHeader("Location", "/moved.png"));
        server.reply(new MockResponse.Builder().body(new Buffer().write(png())));

        LabelFile file = fetch();

        assertThat(file.mediaType()).isEqualTo("image/png");
        assertThat(file.bytes()).isEqualTo(png());
        assertThat(server.request().getHeaders().get("Authorization")).isNull();
        assertThat(server.request().getHeaders().get("Authorization")).isNull();
    }

    @Test
    void halfAPictureIsWorthAnotherTry() throws Exception {
        server.reply(new MockResponse.Builder().body(new Buffer().write(png(), 0, png().length - 10)));

        assertThatThrownBy(this::fetch).hasFieldOrPropertyWithValue("kind", Kind.TRANSIENT);
    }

    @ParameterizedTest
    @CsvSource({"200, TRANSIENT", "500, TRANSIENT", "429, TRANSIENT", "403, REJECTED", "404, REJECTED"})
    void aPageInPlaceOfThePictureNeverPausesTheAccount(int status, Kind kind) {
        server.reply(status, "<html>Sorry</html>");

        assertThatThrownBy(this::fetch).hasFieldOrPropertyWithValue("kind", kind);
    }

    @Test
    void aRealAccountDoesNotFetchFromThisMachine() {
        assertThatThrownBy(() -> LabelDownloads.fetch(Samples.account("https://carrier.example"), server.url()))
                .hasFieldOrPropertyWithValue("kind", Kind.REJECTED);
        assertThat(server.requests()).isZero();
    }

    @ParameterizedTest
    @CsvSource({
        "http://127.0.0.1:1, http://localhost:2/a.png, true",
        "http://127.0.0.1:1, https://files.example/a.png, false",
        "https://carrier.example, https://files.example/a.png, true",
        "https://carrier.example, http://files.example/a.png, false",
        "https://carrier.example, https://127.0.0.1/a.png, false",
        "https://carrier.example, https://[::1]/a.png, false"
    })
    void aLinkStaysOnItsAccountsSideOfLoopback(String account, String link, boolean allowed) {
        assertThat(LabelDownloads.mayFetch(HttpUrl.get(account), HttpUrl.get(link)))
                .isEqualTo(allowed);
    }

    private LabelFile fetch() {
        return LabelDownloads.fetch(server.account(), server.url() + "/label.png");
    }

    private static byte[] png() throws IOException {
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        ImageIO.write(new BufferedImage(40, 60, BufferedImage.TYPE_BYTE_GRAY), "png", png);
        return png.toByteArray();
    }
}
