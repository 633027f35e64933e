package bigfish.wire;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;

/** A message to Node, as wire.ts reads it. */
public final class Outgoing {
  /** The seal, then the length. */
  private static final int HEADER = 12;

  private ByteBuffer data = ByteBuffer.allocate(128).position(HEADER);

  public Outgoing integer(int value) {
    room(4).putInt(value);
    return this;
  }

  public Outgoing integers(int[] values, int count) {
    room(4 + 4 * count).putInt(count);
    if (count > 0) data.asIntBuffer().put(values, 0, count);
    data.position(data.position() + 4 * count);
    return this;
  }

  public Outgoing flag(boolean value) {
    return integer(value ? 1 : 0);
  }

  public Outgoing number(double value) {
    room(8).putDouble(value);
    return this;
  }

  public Outgoing bytes(byte[] bytes) {
    room(4 + bytes.length).putInt(bytes.length).put(bytes);
    return this;
  }

  public Outgoing text(String text) {
    return bytes(text.getBytes(StandardCharsets.UTF_8));
  }

  /** The seal is a secret that tells Node a message from anything else on the stream. It is wiped after use. */
  public void send(OutputStream out, double seal) throws IOException {
    data.putDouble(0, seal).putInt(8, data.position() - HEADER);
    out.write(data.array(), 0, data.position());
    data.putDouble(0, 0);
  }

  private ByteBuffer room(int count) {
    if (data.remaining() < count) data = ByteBuffer.allocate(2 * (data.position() + count)).put(data.flip());
    return data;
  }
}
