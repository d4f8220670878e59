package com.shiponce.core.carriers;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.List;
import java.util.Optional;

/** A label's picture. In JSON the bytes are base64. */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record LabelFile(String mediaType, byte[] bytes) {
    private static final int END_LENGTH = 64;

    private record Format(String mediaType, String start, String end) {}

    private static final List<Format> FORMATS = List.of(
            new Format("image/png", "\u0089PNG\r\n\u001a\n", "IEND"),
            new Format("image/gif", "GIF8", "\0;"),
            new Format("application/pdf", "%PDF-", "%%EOF"));

    /** Knows a file by how a whole one of its type begins and ends, so that one cut off halfway is none. */
    public static Optional<LabelFile> recognize(byte[] bytes) {
        int length = Math.min(bytes.length, END_LENGTH);
        String head = new String(bytes, 0, length, ISO_8859_1);
        String tail = new String(bytes, bytes.length - length, length, ISO_8859_1);
        return FORMATS.stream()
                .filter(format -> head.startsWith(format.start()) && tail.contains(format.end()))
                .findFirst()
                .map(format -> new LabelFile(format.mediaType(), bytes));
    }
}
