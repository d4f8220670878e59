package com.shiponce.core.ledger;

/** What the facts prove of one kind of movement: how much of it stands, and how much more was made and reversed. */
record Proven(long standing, long reversed) {
    static final Proven NOTHING = new Proven(0, 0);

    long gross() {
        return standing + reversed;
    }

    boolean isNothing() {
        return gross() == 0;
    }
}
