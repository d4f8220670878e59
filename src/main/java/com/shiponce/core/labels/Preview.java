package com.shiponce.core.labels;

import com.shiponce.core.carriers.LabelFile;
import com.shiponce.core.common.Refusal;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Image;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;

/** A picture of a label that a person can read and a scanner cannot: its barcodes are greyed out, and it is small. */
final class Preview {
    private static final int WIDTH = 360;

    /** A row of text also has many edges, but unlike a barcode's they do not run straight down for long. */
    private static final int MIN_BARCODE_EDGES = 20;

    private static final int BARCODE_HEIGHTS_PER_WIDTH = 20;

    private Preview() {}

    static LabelFile of(LabelFile label) {
        try {
            BufferedImage original = ImageIO.read(new ByteArrayInputStream(label.bytes()));
            if (original == null) {
                throw Refusal.conflict("This label is a PDF, which has no preview. It prints like any other.");
            }
            int height = Math.max(1, original.getHeight() * WIDTH / original.getWidth());
            BufferedImage preview = new BufferedImage(WIDTH, height, BufferedImage.TYPE_BYTE_GRAY);
            Graphics2D canvas = preview.createGraphics();
            canvas.drawImage(
                    original.getScaledInstance(WIDTH, height, Image.SCALE_AREA_AVERAGING), 0, 0, Color.WHITE, null);
            canvas.scale((double) WIDTH / original.getWidth(), (double) WIDTH / original.getWidth());
            canvas.setColor(Color.LIGHT_GRAY);
            coverBarcodes(original, canvas);
            canvas.dispose();
            ByteArrayOutputStream png = new ByteArrayOutputStream();
            ImageIO.write(preview, "png", png);
            return new LabelFile("image/png", png.toByteArray());
        } catch (IOException e) {
            throw new Refusal(Refusal.Kind.CONFLICT, "The label's stored picture is damaged.", e);
        }
    }

    private static void coverBarcodes(BufferedImage label, Graphics2D canvas) {
        int width = label.getWidth();
        int span = Math.max(2, width / BARCODE_HEIGHTS_PER_WIDTH);
        int margin = span / 4 + 1;
        List<BitSet> edges = IntStream.range(0, label.getHeight())
                .mapToObj(y -> edgesOf(label, y))
                .toList();
        for (int y = 0; y + span <= edges.size(); y++) {
            BitSet straight = (BitSet) edges.get(y).clone();
            edges.subList(y, y + span).forEach(straight::and);
            if (straight.cardinality() >= MIN_BARCODE_EDGES) {
                int left = straight.nextSetBit(0);
                canvas.fillRect(left - margin, y - margin, straight.length() - left + 2 * margin, span + 2 * margin);
            }
        }
    }

    private static BitSet edgesOf(BufferedImage label, int y) {
        int[] pixels = label.getRGB(0, y, label.getWidth(), 1, null, 0, label.getWidth());
        BitSet edges = new BitSet(pixels.length);
        for (int x = 1; x < pixels.length; x++) {
            edges.set(x, isDark(pixels[x]) != isDark(pixels[x - 1]));
        }
        return edges;
    }

    private static boolean isDark(int argb) {
        return ((argb >> 8) & 0xff) < 128;
    }
}
