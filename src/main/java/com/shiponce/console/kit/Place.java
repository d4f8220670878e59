package com.shiponce.console.kit;

import org.jspecify.annotations.Nullable;

/** Somewhere that one screen can send a person to, without knowing the screen that shows it. */
public sealed interface Place {
    /** The name of that screen's view. */
    String screen();

    record OfOrder(String id) implements Place {
        @Override
        public String screen() {
            return "orders";
        }
    }

    record Search(String text) implements Place {
        @Override
        public String screen() {
            return "orders";
        }
    }

    record OfCase(long id) implements Place {
        @Override
        public String screen() {
            return "cases";
        }
    }

    /** The order's timeline with the request marked; without an order, the request's own. */
    record Steps(@Nullable String order, @Nullable String requestId) implements Place {
        public static boolean namesRequest(String typed) {
            return typed.matches("req_\\w+");
        }

        @Override
        public String screen() {
            return "timeline";
        }
    }

    record Sandbox() implements Place {
        @Override
        public String screen() {
            return "settings";
        }
    }
}
