package bigfish.wire;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** A message to Node, as wire.ts reads it. */
public final class Outgoing {
  /** The seal, then the length. */
  private static final int HEADER = 12;

  private byte[] data = new byte[128];
  private int size = HEADER;

  public Outgoing integer(int value) {
    makeRoom(4);
    data[size++] = (byte) (value >> 24);
    data[size++] = (byte) (value >> 16);
    data[size++] = (byte) (value >> 8);
    data[size++] = (byte) value;
    return this;
  }

  public Outgoing integers(int[] values, int count) {
    integer(count).makeRoom(4 * count);
    for (int i = 0; i < count; i++) integer(values[i]);
    return this;
  }

  public Outgoing flag(boolean value) {
    return integer(value ? 1 : 0);
  }

  public Outgoing number(double value) {
    long bits = Double.doubleToRawLongBits(value);
    return integer((int) (bits >> 32)).integer((int) bits);
  }

  public Outgoing bytes(byte[] bytes) {
    integer(bytes.length).makeRoom(bytes.length);
    System.arraycopy(bytes, 0, data, size, bytes.length);
    size += bytes.length;
    return this;
  }

  public Outgoing text(String text) {
    return bytes(text.getBytes(StandardCharsets.UTF_8));
  }

  /** The seal is a secret that tells Node a message from anything else on the stream. It is wiped after use, and the message is spent. */
  public void send(OutputStream out, double seal) throws IOException {
    int length = size;
    size = 0;
    number(seal).integer(length - HEADER);
    out.write(data, 0, length);
    size = 0;
    number(0);
  }

  private void makeRoom(int count) {
    if (size + count > data.length) data = Arrays.copyOf(data, 2 * (size + count));
  }
}
