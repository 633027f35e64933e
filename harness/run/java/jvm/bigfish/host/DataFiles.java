package bigfish.host;

import bigfish.wire.Incoming;
import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.MalformedURLException;
import java.net.URL;
import java.util.LinkedHashMap;
import java.util.Map;

/** The files that were handed in for the program to read. */
final class DataFiles {
  private final Map<String, byte[]> files = new LinkedHashMap<>();

  DataFiles(Incoming setup) {
    for (int count = setup.integer(); count > 0; count--) files.put(setup.text(), setup.bytes());
  }

  /** One that the program asks its class loader for, which may put its package in front of the name. */
  static URL asResource(String name) {
    File file = new File(name).exists() ? new File(name) : new File(new File(name).getName());
    try {
      return file.isFile() ? file.toURI().toURL() : null;
    } catch (MalformedURLException unnameable) {
      return null;
    }
  }

  /** Writes them to the scratch folder, which Leftovers empties after each run. */
  void layOut() {
    for (Map.Entry<String, byte[]> entry : files.entrySet()) {
      File file = new File(entry.getKey());
      if (file.getParentFile() != null) file.getParentFile().mkdirs();
      try (OutputStream out = new FileOutputStream(file)) {
        out.write(entry.getValue());
      } catch (IOException unnameable) {
        // No file can have this name here, as the program will find.
      }
    }
  }
}
