package com.shiponce.node;

import com.shiponce.client.RemoteServices;
import com.shiponce.core.Services;
import java.net.URI;

/**
 * A ShipOnce that runs in another process.
 *
 * @param description who it is and where
 */
public record Joined(String description, URI url, Services services) implements Access {
    public static Joined server(URI url, String token) {
        return new Joined("ShipOnce at " + url, url, RemoteServices.connect(url, token));
    }

    static Joined instance(Instance instance, Home home) {
        return new Joined(
                instance.toString(), instance.url(), RemoteServices.connect(instance.url(), home.adminToken()));
    }

    @Override
    public void close() {}
}
