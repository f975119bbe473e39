package dev.tactus.quic.internal;

import io.netty.handler.codec.http3.Http3;
import io.netty.handler.codec.quic.QuicSslContext;
import io.netty.handler.codec.quic.QuicSslContextBuilder;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.security.cert.X509Certificate;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import javax.security.auth.x500.X500Principal;
import org.wildfly.security.x500.cert.BasicConstraintsExtension;
import org.wildfly.security.x500.cert.SelfSignedX509CertificateAndSigningKey;

/**
 * A certificate that a browser takes on its hash alone, which it gets over the page's own link. For
 * that it must be on P-256, have an extension, and last at most two weeks.
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record ShortCertificate(QuicSslContext context, byte[] hash, Instant renewAt) {
  /** On either side of its use, for players whose clocks are wrong. */
  private static final Duration SLACK = Duration.ofDays(5);

  private static final Duration USE = Duration.ofDays(3);

  static SelfSignedX509CertificateAndSigningKey selfSigned(Instant now) {
    return SelfSignedX509CertificateAndSigningKey.builder()
        .setDn(new X500Principal("CN=tactus"))
        .setKeyAlgorithmName("EC")
        .setKeySize(256)
        .setSignatureAlgorithmName("SHA256withECDSA")
        .setNotValidBefore(now.minus(SLACK).atZone(ZoneOffset.UTC))
        .setNotValidAfter(now.plus(USE).plus(SLACK).atZone(ZoneOffset.UTC))
        .addExtension(new BasicConstraintsExtension(false, false, -1))
        .build();
  }

  static ShortCertificate make(Instant now) {
    SelfSignedX509CertificateAndSigningKey made = selfSigned(now);
    X509Certificate certificate = made.getSelfSignedCertificate();
    try {
      return new ShortCertificate(
          QuicSslContextBuilder.forServer(made.getSigningKey(), null, certificate)
              .applicationProtocols(Http3.supportedApplicationProtocols())
              .build(),
          MessageDigest.getInstance("SHA-256").digest(certificate.getEncoded()),
          now.plus(USE));
    } catch (GeneralSecurityException everyJdkHasIt) {
      throw new IllegalStateException(everyJdkHasIt);
    }
  }
}
