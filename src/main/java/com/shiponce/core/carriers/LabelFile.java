package com.shiponce.core.carriers;

/** A label's picture. In JSON the bytes are base64. */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record LabelFile(String mediaType, byte[] bytes) {}
