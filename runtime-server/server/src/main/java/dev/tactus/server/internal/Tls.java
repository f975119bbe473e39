package dev.tactus.server.internal;

import io.netty.handler.ssl.SslContext;
import io.netty.handler.ssl.SslContextBuilder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.net.ssl.SSLException;

/** Loads a server's certificate. */
public final class Tls {
  private Tls() {}

  public static SslContext fromPem(Path certificateChain, Path privateKey) {
    for (Path file : List.of(certificateChain, privateKey)) {
      if (!Files.isReadable(file)) {
        throw new IllegalArgumentException("TLS needs " + file + ", which cannot be read.");
      }
    }
    try {
      return SslContextBuilder.forServer(certificateChain.toFile(), privateKey.toFile()).build();
    } catch (SSLException | IllegalArgumentException e) {
      throw new IllegalArgumentException(
          e.getMessage()
              + ". TLS needs PEM files, and an unencrypted PKCS #8 key, as written by"
              + " \"openssl pkcs8 -topk8 -nocrypt\".",
          e);
    }
  }
}
