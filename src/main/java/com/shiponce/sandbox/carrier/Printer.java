package com.shiponce.sandbox.carrier;

import com.shiponce.sandbox.postage.Charge;
import com.shiponce.sandbox.postage.LabelPicture;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Makes a carrier's label files. */
public final class Printer {
    /** UPS makes no PNG. */
    public enum Format {
        PNG,
        GIF
    }

    private final Map<Format, byte[]> blanks = new ConcurrentHashMap<>();
    private volatile boolean drawing = true;

    /** Drawing is most of what a label costs the sandbox. Without it, every file is the same blank of a few bytes. */
    public void draw(boolean on) {
        drawing = on;
    }

    public byte[] print(Format format, Charge charge, String banner, Consignment consignment) {
        if (!drawing) {
            return blanks.computeIfAbsent(format, _ -> encode(format, LabelPicture.blank()));
        }
        Postal to = consignment.to();
        return encode(
                format, LabelPicture.draw(charge, banner, consignment.from().lines(), to.lines(), to.zip()));
    }

    private static byte[] encode(Format format, BufferedImage paper) {
        return switch (format) {
            case PNG -> LabelPicture.png(paper);
            case GIF -> gif(paper);
        };
    }

    private static byte[] gif(BufferedImage paper) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            ImageIO.write(paper, "gif", out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }
}
