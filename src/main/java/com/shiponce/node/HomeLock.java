package com.shiponce.node;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;

/** The right to run a home. The operating system takes it back when its holder ends, however that happens. */
final class HomeLock implements AutoCloseable {
    /** On POSIX, closing any channel of a file frees the process's lock on it. So no lock file is opened twice. */
    private static final Set<Path> HELD_HERE = new HashSet<>();

    private final Path file;
    private final FileChannel channel;

    private HomeLock(Path file, FileChannel channel) {
        this.file = file;
        this.channel = channel;
    }

    static Optional<HomeLock> tryTake(Home home) throws IOException {
        home.create();
        Path file = home.folder().toRealPath().resolve("lock");
        synchronized (HELD_HERE) {
            if (HELD_HERE.contains(file)) {
                return Optional.empty();
            }
            FileChannel channel = FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            if (channel.tryLock() == null) {
                channel.close();
                return Optional.empty();
            }
            PrivateFiles.restrict(file);
            Files.deleteIfExists(home.instanceFile());
            HELD_HERE.add(file);
            return Optional.of(new HomeLock(file, channel));
        }
    }

    @Override
    public void close() throws IOException {
        synchronized (HELD_HERE) {
            HELD_HERE.remove(file);
            channel.close();
        }
    }
}
