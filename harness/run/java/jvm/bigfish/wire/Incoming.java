package bigfish.wire;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;

/** A message from Node, as wire.ts writes it. */
public final class Incoming {
  private final ByteBuffer data;

  private Incoming(byte[] bytes) {
    data = ByteBuffer.wrap(bytes);
  }

  /** Waits for the next message. The end of input means that bigfish is done or gone, and ends this JVM. */
  public static Incoming receive(InputStream in) throws IOException {
    return new Incoming(take(in, ByteBuffer.wrap(take(in, 4)).getInt()));
  }

  public int integer() {
    return data.getInt();
  }

  public boolean flag() {
    return integer() != 0;
  }

  public double number() {
    return data.getDouble();
  }

  public double[] numbers() {
    double[] values = new double[integer()];
    for (int i = 0; i < values.length; i++) values[i] = number();
    return values;
  }

  public byte[] bytes() {
    byte[] bytes = new byte[integer()];
    data.get(bytes);
    return bytes;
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
