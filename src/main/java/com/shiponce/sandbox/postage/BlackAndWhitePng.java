package com.shiponce.sandbox.postage;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.awt.image.IndexColorModel;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.HexFormat;
import java.util.zip.CRC32;
import java.util.zip.Deflater;

/** Writes a one-bit PNG straight from its packed rows. ImageIO unpacks every dot, and could not keep up with a batch. */
final class BlackAndWhitePng {
    private static final byte[] SIGNATURE = HexFormat.of().parseHex("89504e470d0a1a0a");
    private static final byte[] WHITE_THEN_BLACK = {-1, -1, -1, 0, 0, 0};
    private static final byte[] ONE_BIT_PALETTE = {1, 3, 0, 0, 0};
    private static final byte IN_METRES = 1;
    private static final double METRES_PER_INCH = 0.0254;

    private BlackAndWhitePng() {}

    static BufferedImage blank(int width, int height) {
        IndexColorModel palette = new IndexColorModel(1, 2, WHITE_THEN_BLACK, 0, false);
        return new BufferedImage(width, height, BufferedImage.TYPE_BYTE_BINARY, palette);
    }

    static byte[] encode(BufferedImage image, int dpi) {
        int dotsPerMetre = (int) Math.round(dpi / METRES_PER_INCH);
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        png.writeBytes(SIGNATURE);
        chunk(png, "IHDR", pair(image.getWidth(), image.getHeight(), ONE_BIT_PALETTE));
        chunk(png, "PLTE", WHITE_THEN_BLACK);
        chunk(png, "pHYs", pair(dotsPerMetre, dotsPerMetre, IN_METRES));
        chunk(png, "IDAT", compressedRows(image));
        chunk(png, "IEND", new byte[0]);
        return png.toByteArray();
    }

    private static byte[] compressedRows(BufferedImage image) {
        byte[] dots = ((DataBufferByte) image.getRaster().getDataBuffer()).getData();
        int rowBytes = dots.length / image.getHeight();
        // Each row follows a zero, which says that it is not filtered.
        byte[] rows = new byte[dots.length + image.getHeight()];
        for (int y = 0; y < image.getHeight(); y++) {
            System.arraycopy(dots, y * rowBytes, rows, y * (rowBytes + 1) + 1, rowBytes);
        }
        try (Deflater deflater = new Deflater(Deflater.BEST_SPEED)) {
            deflater.setInput(rows);
            deflater.finish();
            ByteArrayOutputStream compressed = new ByteArrayOutputStream();
            byte[] buffer = new byte[32 * 1024];
            while (!deflater.finished()) {
                compressed.write(buffer, 0, deflater.deflate(buffer));
            }
            return compressed.toByteArray();
        }
    }

    private static byte[] pair(int first, int second, byte... rest) {
        return ByteBuffer.allocate(8 + rest.length)
                .putInt(first)
                .putInt(second)
                .put(rest)
                .array();
    }

    private static void chunk(ByteArrayOutputStream png, String type, byte[] data) {
        ByteBuffer chunk = ByteBuffer.allocate(12 + data.length)
                .putInt(data.length)
                .put(type.getBytes(US_ASCII))
                .put(data);
        CRC32 checksum = new CRC32();
        checksum.update(chunk.array(), 4, 4 + data.length);
        png.writeBytes(chunk.putInt((int) checksum.getValue()).array());
    }
}
