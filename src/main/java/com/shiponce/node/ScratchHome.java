package com.shiponce.node;

import com.shiponce.core.common.Refusal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A home inside another, whose database is thrown away at each start. */
public final class ScratchHome {
    private static final String MARK = "scratch";

    private final Home outer;
    private final Home home;

    public ScratchHome(Home outer, String name) {
        this.outer = outer;
        this.home = new Home(outer.folder().resolve(name));
    }

    public Home home() {
        return home;
    }

    /** Starts a node on an empty database. Only a database that was made this way is ever deleted. */
    public Node run(String name) {
        try {
            outer.create();
            HomeLock lock = HomeLock.tryTake(home)
                    .orElseThrow(() ->
                            Refusal.conflict("ShipOnce is already running on %s. Close it, or give another --home."
                                    .formatted(home.folder())));
            try {
                empty();
            } catch (IOException | RuntimeException e) {
                lock.close();
                throw e;
            }
            return Node.start(home, lock, NodeSettings.onAnyPort(name));
        } catch (IOException e) {
            throw home.unusable(e);
        }
    }

    private void empty() throws IOException {
        Path mark = home.folder().resolve(MARK);
        if (Files.exists(home.database())) {
            if (Files.notExists(mark)) {
                throw Refusal.conflict("%s holds a shop of its own, which is left alone. Give another --home."
                        .formatted(home.folder()));
            }
            EmbeddedDatabase.discard(home);
        }
        PrivateFiles.write(mark, "The database in this folder is deleted at the next start.\n");
    }
}
