package dev.tactus.redis;

import static dev.tactus.store.contract.Owner.await;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import redis.clients.jedis.Jedis;
import redis.clients.jedis.exceptions.JedisException;

/** A real server on a free port, with the settings that the store asks for. */
final class RedisServer implements AutoCloseable {
  private final Path folder;
  private final int port;
  private Process process;

  RedisServer(Path folder) {
    this.folder = folder;
    try (var socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      port = socket.getLocalPort();
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
    start();
  }

  int port() {
    return port;
  }

  URI uri() {
    return URI.create("redis://127.0.0.1:" + port);
  }

  Jedis connect() {
    return new Jedis("127.0.0.1", port);
  }

  void start() {
    String program = System.getProperty("tactus.redis", "redis-server");
    String options = "--bind 127.0.0.1 --appendonly yes --appendfsync always --port " + port;
    var builder = new ProcessBuilder(program).directory(folder.toFile()).redirectErrorStream(true);
    builder.command().addAll(List.of(options.split(" ")));
    try {
      process = builder.redirectOutput(folder.resolve("redis.log").toFile()).start();
    } catch (IOException missing) {
      assumeTrue("true".equals(System.getenv("CI")), program + " is not installed");
      throw new UncheckedIOException(missing);
    }
    await()
        .ignoreExceptionsInstanceOf(JedisException.class)
        .until(
            () -> {
              try (Jedis jedis = connect()) {
                return jedis.dbSize() >= 0;
              }
            });
  }

  /** Kills the server without warning. */
  @Override
  public void close() {
    process.destroyForcibly().onExit().join();
  }
}
