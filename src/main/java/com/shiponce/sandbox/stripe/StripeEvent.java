package com.shiponce.sandbox.stripe;

/** An event. Every delivery of it has this same body, and a fresh signature. */
public record StripeEvent(String id, String type, String body) {}
