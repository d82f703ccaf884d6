package io.github.wikigame.modelwiki;

/** A request that is refused, with the code that the reply gives. */
final class ApiError extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final String code;

    ApiError(String code, String info) {
        super(info);
        this.code = code;
    }

    String code() {
        return code;
    }
}
