package com.shiponce.sandbox.faults;

import com.shiponce.sandbox.wire.Answer;
import java.util.Map;

/**
 * The errors of a provider whose clients go by the status, in that provider's shape.
 *
 * @param refusals those that it words in a way of their own
 */
public record PlainErrors(Shape shape, int refusalStatus, Map<Operation, Answer.Send> refusals) implements Errors {
    public PlainErrors(Shape shape, int refusalStatus) {
        this(shape, refusalStatus, Map.of());
    }

    /** Makes an error's body. */
    public interface Shape {
        Object of(int status, String message);
    }

    public Answer.Send error(int status, String message) {
        return Answer.json(status, shape.of(status, message));
    }

    @Override
    public Answer.Send wrongKey() {
        return error(401, "The sandbox does not know this API key.");
    }

    @Override
    public Answer.Send revokedKey() {
        return error(401, "This API key has been revoked.");
    }

    @Override
    public Answer.Send emptyBalance() {
        return error(402, "The balance is too low.");
    }

    @Override
    public Answer.Send throttled() {
        return error(429, "Too many requests.");
    }

    @Override
    public Answer.Send serverError(int status) {
        return error(status, "Something went wrong on our side.");
    }

    @Override
    public Answer.Send refused(Operation operation) {
        return refusals.getOrDefault(
                operation, error(refusalStatus, "The provider refuses this %s.".formatted(operation.code())));
    }
}
