package com.shiponce.core.timeline;

import com.shiponce.core.common.Coded;

/** Where a request came from. */
public enum RequestKind implements Coded {
    WEBHOOK,
    /** A person's or a program's command. */
    ACTION,
    /** Background work. */
    JOB
}
