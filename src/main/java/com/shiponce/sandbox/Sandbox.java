package com.shiponce.sandbox;

import com.shiponce.sandbox.easypost.EasyPostSide;
import com.shiponce.sandbox.stripe.StripeSide;
import com.shiponce.sandbox.wire.LoopbackServer;
import java.util.List;

/** Every provider's side on one loopback port. Its books are in memory, and end with it. */
public final class Sandbox implements AutoCloseable {
    private final LoopbackServer server;
    private final EasyPostSide easyPost;
    private final StripeSide stripe;

    private Sandbox(LoopbackServer server) {
        this.server = server;
        this.easyPost = new EasyPostSide(server.baseUrl());
        this.stripe = new StripeSide(server.baseUrl());
        server.serve(List.of(easyPost, stripe, new Controls(easyPost, stripe)));
    }

    /** Starts on the port, or on any free one for 0. */
    public static Sandbox start(int port) {
        return new Sandbox(new LoopbackServer(port));
    }

    public String baseUrl() {
        return server.baseUrl();
    }

    public EasyPostSide easyPost() {
        return easyPost;
    }

    public StripeSide stripe() {
        return stripe;
    }

    @Override
    public void close() {
        server.close();
    }
}
