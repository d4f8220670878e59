package com.shiponce.core.endpoints;

import java.time.Duration;
import java.time.Instant;

/** A send that is over and has yet to be recorded. A probe is the one send to an endpoint that is down. */
record Sent(Message message, boolean probe, Instant at, Duration took, EventSender.Receipt receipt) {}
