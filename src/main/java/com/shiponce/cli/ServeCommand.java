package com.shiponce.cli;

import com.shiponce.core.common.Checks;
import com.shiponce.core.common.Refusal;
import com.shiponce.node.Homes;
import com.shiponce.node.Node;
import com.shiponce.node.NodeSettings;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "serve", description = "Run webhooks, the API and the workers, with no window.")
final class ServeCommand implements Callable<Integer> {
    @Option(names = "--port", paramLabel = "N", description = "Default: ${DEFAULT-VALUE}. 0 takes any free port.")
    int port = NodeSettings.DEFAULT_PORT;

    @Option(
            names = "--bind",
            paramLabel = "ADDRESS",
            description = "Default: ${DEFAULT-VALUE}. ShipOnce speaks plain HTTP, so beyond this machine tokens travel"
                    + " in clear text unless a TLS proxy is in front.")
    String bind = "127.0.0.1";

    private final Session session;

    ServeCommand(Session session) {
        this.session = session;
    }

    @Override
    public Integer call() throws InterruptedException {
        if (session.isRemote()) {
            throw Refusal.invalid("serve runs a ShipOnce of its own, so it takes no --server.");
        }
        Checks.range(port, "--port", 0, 65_535);
        var address = new InetSocketAddress(bind, port);
        InetAddress host = address.getAddress();
        if (host == null) {
            throw Refusal.invalid("--bind must be an address of this machine, such as 127.0.0.1.");
        }
        if (!host.isLoopbackAddress()) {
            session.warn("Warning: on %s, tokens and orders travel in clear text. Put a TLS proxy in front."
                    .formatted(bind));
        }
        return untilStopped(Homes.run(session.home(), NodeSettings.serve(session.database(), address)), session);
    }

    static int untilStopped(Node node, Session session) throws InterruptedException {
        return session.runUntilSignal(
                node::close,
                Map.of("url", node.url()),
                new Report()
                        .line("ShipOnce is running at %s. Ctrl-C stops it.".formatted(node.url()))
                        .field("Webhooks", node.url() + "/webhooks/ACCOUNT")
                        .field("Admin token", node.home().adminTokenFile())
                        .field("Logs", node.home().logs()));
    }
}
