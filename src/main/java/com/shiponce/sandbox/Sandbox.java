package com.shiponce.sandbox;

import com.shiponce.sandbox.adyen.AdyenSide;
import com.shiponce.sandbox.easypost.EasyPostSide;
import com.shiponce.sandbox.stripe.StripeSide;
import com.shiponce.sandbox.wire.LoopbackServer;
import com.shiponce.sandbox.wire.Timetable;
import java.util.List;

/** Every provider's side on one loopback port. Its books are in memory, and end with it. */
public final class Sandbox implements AutoCloseable {
    private final Timetable timetable = new Timetable();
    private final LoopbackServer server;
    private final EasyPostSide easyPost;
    private final StripeSide stripe;
    private final AdyenSide adyen;

    private Sandbox(LoopbackServer server) {
        this.server = server;
        this.easyPost = new EasyPostSide(server.baseUrl());
        this.stripe = new StripeSide(server.baseUrl(), timetable);
        this.adyen = new AdyenSide(server.baseUrl(), timetable);
        server.serve(List.of(easyPost, stripe, adyen, new Controls(easyPost, stripe, adyen)));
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

    public AdyenSide adyen() {
        return adyen;
    }

    public Timetable timetable() {
        return timetable;
    }

    @Override
    public void close() {
        timetable.close();
        server.close();
    }
}
