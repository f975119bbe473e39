package dev.tactus.server.internal;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.concurrent.TimeUnit.SECONDS;

import io.netty.handler.ssl.SslContext;
import io.netty.handler.ssl.SslContextBuilder;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.Signature;
import java.security.cert.CertificateFactory;
import java.security.cert.X509Certificate;
import java.security.spec.PKCS8EncodedKeySpec;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import javax.net.ssl.SSLException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A server's certificate and key, which follow their files. */
public final class Tls {
  private static final Logger LOG = LoggerFactory.getLogger(Tls.class);
  private static final long LOOK_AGAIN_NANOS = SECONDS.toNanos(1);
  private static final Pattern BLOCK =
      Pattern.compile("-----BEGIN ([A-Z0-9 ]+)-----(.*?)-----END ", Pattern.DOTALL);

  private final Path chainFile;
  private final Path keyFile;
  private List<String> texts;
  private SslContext context;
  private long lookedAtNanos = System.nanoTime();

  /** Throws {@link IllegalArgumentException} unless the two make a pair that can serve. */
  public Tls(Path chainFile, Path keyFile) {
    this.chainFile = chainFile;
    this.keyFile = keyFile;
    texts = List.of(read(chainFile), read(keyFile));
    context = build();
  }

  /** Returns the newest pair that was sound. A renewal may replace one file before the other. */
  synchronized SslContext current() {
    if (System.nanoTime() - lookedAtNanos > LOOK_AGAIN_NANOS) {
      lookedAtNanos = System.nanoTime();
      List<String> before = texts;
      try {
        texts = List.of();
        texts = List.of(read(chainFile), read(keyFile));
        if (!texts.equals(before)) {
          context = build();
          LOG.info("TLS uses the new certificate in {}", chainFile);
        }
      } catch (IllegalArgumentException unusable) {
        if (!texts.equals(before)) {
          LOG.warn("TLS keeps its earlier certificate. {}", unusable.getMessage());
        }
      }
    }
    return context;
  }

  private static String read(Path file) {
    try {
      return Files.readString(file, ISO_8859_1);
    } catch (IOException unreadable) {
      throw new IllegalArgumentException(
          "TLS needs " + file + ", which cannot be read.", unreadable);
    }
  }

  private SslContext build() {
    List<X509Certificate> chain = chain();
    byte[] encodedKey = encodedKey();
    Optional<PrivateKey> key = keyOf(chain.get(0).getPublicKey(), encodedKey);
    if (key.isEmpty()) {
      boolean misplaced =
          chain.stream().anyMatch(other -> keyOf(other.getPublicKey(), encodedKey).isPresent());
      throw new IllegalArgumentException(
          misplaced
              ? chainFile + " must begin with the server's own certificate, and then its issuers'."
              : "The key in " + keyFile + " is not that of the certificate in " + chainFile + ".");
    }
    try {
      return SslContextBuilder.forServer(key.get(), chain).build();
    } catch (SSLException refused) {
      throw new IllegalArgumentException(
          "TLS cannot use "
              + chainFile
              + ": "
              + Objects.requireNonNullElse(refused.getCause(), refused).getMessage(),
          refused);
    }
  }

  private List<X509Certificate> chain() {
    var chain = new ArrayList<X509Certificate>();
    try {
      CertificateFactory reader = CertificateFactory.getInstance("X.509");
      for (MatchResult block : BLOCK.matcher(texts.get(0)).results().toList()) {
        if (block.group(1).equals("CERTIFICATE")) {
          var bytes = new ByteArrayInputStream(Base64.getMimeDecoder().decode(block.group(2)));
          chain.add((X509Certificate) reader.generateCertificate(bytes));
        }
      }
    } catch (GeneralSecurityException | IllegalArgumentException damaged) {
      throw new IllegalArgumentException("A certificate in " + chainFile + " is damaged.", damaged);
    }
    if (chain.isEmpty()) {
      throw new IllegalArgumentException(chainFile + " holds no certificate in PEM.");
    }
    return chain;
  }

  private byte[] encodedKey() {
    MatchResult block =
        BLOCK
            .matcher(texts.get(1))
            .results()
            .filter(found -> found.group(1).endsWith("PRIVATE KEY"))
            .findFirst()
            .orElseThrow(
                () -> new IllegalArgumentException(keyFile + " holds no private key in PEM."));
    if (!block.group(1).equals("PRIVATE KEY")) {
      throw new IllegalArgumentException(
          ("%s holds an %s, and TLS needs unencrypted PKCS #8."
                  + " Convert it with: openssl pkcs8 -topk8 -nocrypt -in %1$s -out NEW")
              .formatted(keyFile, block.group(1)));
    }
    return Base64.getMimeDecoder().decode(block.group(2));
  }

  /** Returns the key if it signs what {@code certified} verifies. */
  private static Optional<PrivateKey> keyOf(PublicKey certified, byte[] encoded) {
    String kind = certified.getAlgorithm();
    try {
      PrivateKey key =
          KeyFactory.getInstance(kind).generatePrivate(new PKCS8EncodedKeySpec(encoded));
      Signature proof =
          Signature.getInstance(
              switch (kind) {
                case "RSA", "RSASSA-PSS" -> "SHA256withRSA";
                case "EC" -> "SHA256withECDSA";
                default -> kind;
              });
      proof.initSign(key);
      proof.update(certified.getEncoded());
      byte[] signature = proof.sign();
      proof.initVerify(certified);
      proof.update(certified.getEncoded());
      return proof.verify(signature) ? Optional.of(key) : Optional.empty();
    } catch (GeneralSecurityException ofAnotherKind) {
      return Optional.empty();
    }
  }
}
