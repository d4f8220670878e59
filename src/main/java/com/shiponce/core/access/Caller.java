package com.shiponce.core.access;

/** Who a service works for: the tenant whose rows it may touch, the name for the audit line, and the role. */
public record Caller(int tenant, String name, Role role) {
    public void require(Permission permission) {
        permission.check(role);
    }
}
