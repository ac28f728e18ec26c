package judge;

/** A value does not fit its declared type, or an answer cannot be written. */
final class Misfit extends RuntimeException {
    private static final long serialVersionUID = 1;

    Misfit(String reason) {
        super(reason, null, false, false);
    }
}
