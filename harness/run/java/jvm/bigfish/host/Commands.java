package bigfish.host;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.regex.Pattern;

/** Stands in for the ways to start a process. A command that only tends the student's terminal does nothing. */
public final class Commands {
  /** Perhaps by way of a shell. See also screenNote in java-compiler.ts. */
  private static final Pattern FOR_THE_SCREEN =
      Pattern.compile(
          "(?i)(\\S*\\b(cmd|command|powershell|pwsh|sh|bash|zsh)(\\.exe|\\.com)?( +[-/]\\w+)* +)?[\"']?(/\\S*/)?"
              + "(cls|clear|clear-host|reset|pause|read|tput|color|title|mode|chcp|timeout)\\b(?![./-]).*");

  private Commands() {}

  public static Process start(ProcessBuilder builder) throws IOException {
    return isForTheScreen(builder.command().toArray(new String[0])) ? new Done() : builder.start();
  }

  public static Process exec(Runtime runtime, String command) throws IOException {
    return isForTheScreen(command) ? new Done() : runtime.exec(command);
  }

  public static Process exec(Runtime runtime, String[] command) throws IOException {
    return isForTheScreen(command) ? new Done() : runtime.exec(command);
  }

  private static boolean isForTheScreen(String... words) {
    return FOR_THE_SCREEN.matcher(String.join(" ", words).trim()).matches();
  }

  /** A process that has printed nothing, and ended well. */
  private static final class Done extends Process {
    @Override
    public OutputStream getOutputStream() {
      return OutputStream.nullOutputStream();
    }

    @Override
    public InputStream getInputStream() {
      return InputStream.nullInputStream();
    }

    @Override
    public InputStream getErrorStream() {
      return InputStream.nullInputStream();
    }

    @Override
    public int waitFor() {
      return 0;
    }

    @Override
    public int exitValue() {
      return 0;
    }

    @Override
    public void destroy() {}
  }
}
