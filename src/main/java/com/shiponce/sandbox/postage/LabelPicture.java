package com.shiponce.sandbox.postage;

import static java.util.Objects.requireNonNullElse;

import com.google.zxing.oned.Code128Writer;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;

/** Draws a 4 by 6 inch label at 300 dots an inch. Its barcode scans; its face says that it is a sample. */
public final class LabelPicture {
    private static final int DPI = 300;
    private static final int WIDTH = 4 * DPI;
    private static final int HEIGHT = 6 * DPI;
    private static final int MARGIN = 30;
    private static final int RULE = 6;
    private static final int BAR_WIDTH = 4;

    /** How ZXing is told to write Code 128's field separator, FNC1. */
    private static final char FNC1 = '\u00f1';

    private final Graphics2D pen;

    private LabelPicture(Graphics2D pen) {
        this.pen = pen;
        pen.setColor(Color.BLACK);
    }

    public static byte[] png(BufferedImage paper) {
        return BlackAndWhitePng.encode(paper, DPI);
    }

    /** A dot for each inch. */
    public static BufferedImage blank() {
        return BlackAndWhitePng.blank(WIDTH / DPI, HEIGHT / DPI);
    }

    public static BufferedImage draw(Charge charge, String banner, List<String> from, List<String> to, String zip) {
        BufferedImage paper = BlackAndWhitePng.blank(WIDTH, HEIGHT);
        LabelPicture label = new LabelPicture(paper.createGraphics());
        label.frame();
        label.head(charge, banner);
        label.lines(from, Font.PLAIN, 36, 70, 520);
        label.lines(List.of("SHIP", "TO:"), Font.BOLD, 34, 70, 800);
        label.lines(to, Font.BOLD, 52, 200, 812);
        label.barcode(charge.trackingNumber(), zip);
        label.lines(
                List.of(
                        "Order " + requireNonNullElse(charge.order(), "-"),
                        "Ref " + requireNonNullElse(charge.reference(), "-")),
                Font.PLAIN,
                36,
                70,
                1690);
        label.pen.dispose();
        return paper;
    }

    private void frame() {
        for (int y : List.of(MARGIN, 320, 450, 1130, 1620, HEIGHT - MARGIN - RULE)) {
            pen.fillRect(MARGIN, y, WIDTH - 2 * MARGIN, RULE);
        }
        pen.fillRect(MARGIN, MARGIN, RULE, HEIGHT - 2 * MARGIN);
        pen.fillRect(WIDTH - MARGIN - RULE, MARGIN, RULE, HEIGHT - 2 * MARGIN);
        pen.fillRect(320, MARGIN, RULE, 320 - MARGIN);
    }

    private void head(Charge charge, String banner) {
        lines(List.of(banner.substring(0, 1)), Font.BOLD, 230, 88, 260);
        lines(List.of("SAMPLE"), Font.BOLD, 110, 370, 160);
        String postage = charge.amount() + "   " + LocalDate.ofInstant(charge.at(), ZoneOffset.UTC);
        lines(List.of("SANDBOX LABEL - DO NOT MAIL", postage), Font.PLAIN, 40, 376, 228);
        centered(banner, 66, 412);
    }

    /** As on a real USPS label, the bars hold "420" and the ZIP code ahead of the tracking number. */
    private void barcode(String trackingNumber, String zip) {
        String routing = zip.matches("\\d{5}.*") ? FNC1 + "420" + zip.substring(0, 5) : "";
        boolean[] bars = new Code128Writer()
                .encode(trackingNumber.matches("\\d{22}") ? routing + FNC1 + trackingNumber : trackingNumber);
        int left = (WIDTH - bars.length * BAR_WIDTH) / 2;
        for (int i = 0; i < bars.length; i++) {
            if (bars[i]) {
                pen.fillRect(left + i * BAR_WIDTH, 1250, BAR_WIDTH, 250);
            }
        }
        centered("TRACKING #", 44, 1210);
        centered(trackingNumber.replaceAll("(.{4})", "$1 "), 50, 1575);
    }

    private void centered(String text, int size, int baseline) {
        pen.setFont(new Font(Font.SANS_SERIF, Font.BOLD, size));
        pen.drawString(text, (WIDTH - pen.getFontMetrics().stringWidth(text)) / 2, baseline);
    }

    private void lines(List<String> lines, int style, int size, int left, int firstBaseline) {
        pen.setFont(new Font(Font.SANS_SERIF, style, size));
        for (int i = 0; i < lines.size(); i++) {
            pen.drawString(lines.get(i), left, firstBaseline + i * size * 5 / 4);
        }
    }
}
