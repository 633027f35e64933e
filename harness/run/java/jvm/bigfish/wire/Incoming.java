package bigfish.wire;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** A message from Node, as wire.ts writes it. A ByteBuffer would be many times slower in a JVM that has just started. */
public final class Incoming {
  private final byte[] data;
  private int at;

  private Incoming(byte[] data) {
    this.data = data;
  }

  /** Waits for the next message. The end of input means that bigfish is done or gone, and ends this JVM. */
  public static Incoming receive(InputStream in) throws IOException {
    return new Incoming(take(in, new Incoming(take(in, 4)).integer()));
  }

  public int integer() {
    return data[at++] << 24 | (data[at++] & 0xff) << 16 | (data[at++] & 0xff) << 8 | data[at++] & 0xff;
  }

  public boolean flag() {
    return integer() != 0;
  }

  public double number() {
    return Double.longBitsToDouble((long) integer() << 32 | integer() & 0xffffffffL);
  }

  public double[] numbers() {
    double[] values = new double[integer()];
    for (int i = 0; i < values.length; i++) values[i] = number();
    return values;
  }

  public byte[] bytes() {
    int length = integer();
    return Arrays.copyOfRange(data, at, at += length);
  }

  public String text() {
    return new String(bytes(), StandardCharsets.UTF_8);
  }

  public String[] texts() {
    String[] values = new String[integer()];
    for (int i = 0; i < values.length; i++) values[i] = text();
    return values;
  }

  private static byte[] take(InputStream in, int count) throws IOException {
    byte[] bytes = new byte[count];
    if (in.readNBytes(bytes, 0, count) < count) Runtime.getRuntime().halt(0);
    return bytes;
  }
}
