package judge;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;

/** The one report of a case. */
final class Channel {
    private Channel() {
    }

    /** Halts, so that the solution catches nothing and none of its threads keeps running. */
    static synchronized void finish(String label, String text, int code) {
        System.out.flush();
        System.err.flush();
        try (OutputStream channel = new FileOutputStream("/dev/fd/3", true)) {
            channel.write(label.getBytes(StandardCharsets.UTF_8));
            channel.write(text.getBytes(StandardCharsets.UTF_8));
            channel.write('\n');
        } catch (IOException unwritten) {
            unwritten.printStackTrace();
            Runtime.getRuntime().halt(1);
        }
        Runtime.getRuntime().halt(code);
    }
}
