package dev.tactus.quic.internal;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.handler.codec.quic.QuicTokenHandler;
import io.netty.util.NetUtil;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.util.Arrays;
import javax.crypto.KeyGenerator;
import javax.crypto.Mac;

/**
 * Has a client show that it receives at its address before it is given a connection. Until then the
 * port's only answer is smaller than the packet that asked for it.
 */
final class RetryTokens implements QuicTokenHandler {
  private static final String ALGORITHM = "HmacSHA256";
  private static final int PROOF_BYTES = 32;
  private static final int MAX_CONNECTION_ID_BYTES = 20;

  private final Mac mac;

  RetryTokens() {
    try {
      mac = Mac.getInstance(ALGORITHM);
      mac.init(KeyGenerator.getInstance(ALGORITHM).generateKey());
    } catch (GeneralSecurityException everyJdkHasIt) {
      throw new IllegalStateException(everyJdkHasIt);
    }
  }

  @Override
  public boolean writeToken(ByteBuf out, ByteBuf connectionId, InetSocketAddress from) {
    byte[] id = ByteBufUtil.getBytes(connectionId);
    out.writeBytes(proof(id, from)).writeBytes(id);
    return true;
  }

  @Override
  public int validateToken(ByteBuf token, InetSocketAddress from) {
    byte[] bytes = ByteBufUtil.getBytes(token);
    boolean valid =
        bytes.length > PROOF_BYTES
            && MessageDigest.isEqual(
                Arrays.copyOf(bytes, PROOF_BYTES),
                proof(Arrays.copyOfRange(bytes, PROOF_BYTES, bytes.length), from));
    return valid ? PROOF_BYTES : -1;
  }

  @Override
  public int maxTokenLength() {
    return PROOF_BYTES + MAX_CONNECTION_ID_BYTES;
  }

  private byte[] proof(byte[] connectionId, InetSocketAddress from) {
    mac.update(NetUtil.toSocketAddressString(from).getBytes(StandardCharsets.US_ASCII));
    return mac.doFinal(connectionId);
  }
}
