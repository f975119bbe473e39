package dev.tactus.cli.internal;

import dev.tactus.server.ServerConfig;
import dev.tactus.store.Retention;
import dev.tactus.store.RoomStore;
import dev.tactus.store.spi.DataFolder;
import dev.tactus.store.spi.QueuedStore;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of {@code serve}. */
final class ServeFlags {
  private static final String MEMORY = "memory";

  @Option(
      names = "--host",
      paramLabel = "HOST",
      description = "Address to listen on (127.0.0.1). 0.0.0.0 admits other machines.")
  @Nullable String host;

  @Option(names = "--port", paramLabel = "PORT", description = "Port (8080). 0 takes a free one.")
  @Nullable Integer port;

  @Option(
      names = "--data",
      paramLabel = "DIR",
      description = "Folder of the SQLite store (./tactus-data).")
  @Nullable Path data;

  @Option(
      names = "--store",
      paramLabel = "URL",
      description = "In place of --data: postgres://HOST/DATABASE, redis://HOST:PORT or memory.")
  @Nullable String store;

  @Option(
      names = "--history-days",
      paramLabel = "DAYS",
      description = "How long replays are kept (7, or 1 in memory).")
  @Nullable Double historyDays;

  @Option(
      names = "--history-mib",
      paramLabel = "MIB",
      description = "How much space they may take (4096, or 256 in Redis, or 32 in memory).")
  @Nullable Integer historyMebibytes;

  @Option(
      names = "--advertise",
      paramLabel = "URL",
      description = "Where clients reach this node and no other.")
  @Nullable String advertise;

  @Option(
      names = "--internal",
      paramLabel = "URL",
      description = "Where other nodes reach this one. It then relays clients to their rooms.")
  @Nullable String internal;

  @Option(
      names = "--origin",
      paramLabel = "URL",
      split = ",",
      description = "The public address of a proxy, or of another site whose pages may connect.")
  List<String> origins = new ArrayList<>();

  @Option(
      names = "--trust-proxy",
      paramLabel = "CIDR",
      split = ",",
      description = "Believe X-Forwarded-For from these addresses.")
  List<String> proxies = new ArrayList<>();

  @Option(names = "--tls-cert", paramLabel = "FILE", description = "Certificate chain, in PEM.")
  @Nullable Path certificate;

  @Option(names = "--tls-key", paramLabel = "FILE", description = "Its PKCS #8 key, in PEM.")
  @Nullable Path key;

  @Option(
      names = "--token",
      paramLabel = "TOKEN",
      description = "For the console and /metrics (a new one at each start).")
  @Nullable String token;

  @Option(names = "--dev", description = "Development mode: no token is needed.")
  boolean development;

  @Option(names = "--threads", paramLabel = "N", description = "Event loops (one a processor).")
  @Nullable Integer threads;

  @Option(
      names = "--limit",
      paramLabel = "NAME=N",
      split = ",",
      completionCandidates = LimitFlags.class,
      description = "Change a limit: ${COMPLETION-CANDIDATES}.")
  Map<String, Integer> limits = new LinkedHashMap<>();

  @Option(
      names = "--restart-from-snapshot",
      description = "Resume rooms stored under other rules from their last snapshot.")
  boolean restartsFromSnapshot;

  @Option(
      names = "--finish-seconds",
      paramLabel = "N",
      description = "How long a stopping node of a cluster lets matches go on (0, or the game's).")
  @Nullable Integer finishSeconds;

  /** Sets all that was given, but opens no store. */
  void applyTo(ServerConfig config) {
    Optional.ofNullable(host).ifPresent(config::host);
    Optional.ofNullable(port).ifPresent(config::port);
    Optional.ofNullable(advertise).ifPresent(config::advertise);
    Optional.ofNullable(internal).ifPresent(config::internal);
    Optional.ofNullable(token).ifPresent(config::consoleToken);
    Optional.ofNullable(threads).ifPresent(config::threads);
    origins.forEach(origin -> config.allowOrigin(origin.strip()));
    proxies.forEach(proxy -> config.trustProxy(proxy.strip()));
    limits.forEach((name, value) -> LimitFlags.apply(config, name.strip(), value));
    if (development) {
      config.development(true);
    }
    if (certificate != null && key != null) {
      config.tls(certificate, key);
    } else if (certificate != null || key != null) {
      throw new IllegalArgumentException("TLS needs both --tls-cert and --tls-key.");
    }
    if (isClustered() && config.advertised().isEmpty() && config.internal().isEmpty()) {
      advertiseOwnAddress(config);
    }
  }

  private void advertiseOwnAddress(ServerConfig config) {
    if (config.port() == 0 || config.host().equals("0.0.0.0") || config.host().contains(":")) {
      throw new IllegalArgumentException(
          "With a shared --store, give --internal the address at which other nodes reach this one,"
              + " or --advertise that at which clients do.");
    }
    String scheme = certificate == null ? "http://" : "https://";
    config.advertise(scheme + config.host() + ":" + config.port());
  }

  boolean choosesStore() {
    return store != null || data != null;
  }

  private boolean isClustered() {
    return store != null && SharedStores.isShared(store);
  }

  RoomStore openStore() {
    if (store == null) {
      return RoomStore.inFolder(folder(), retention(Retention.ON_DISK));
    }
    if (store.equals(MEMORY)) {
      return RoomStore.inMemory(retention(Retention.IN_MEMORY));
    }
    if (isClustered()) {
      Retention kept =
          retention(SharedStores.isRedis(store) ? Retention.IN_REDIS : Retention.ON_DISK);
      return new QueuedStore(SharedStores.connect("--store", store), kept);
    }
    throw new IllegalArgumentException("--store takes memory, " + SharedStores.FORMS + ".");
  }

  boolean setsRetention() {
    return historyDays != null || historyMebibytes != null;
  }

  private Retention retention(Retention usual) {
    if ((historyDays != null && !(historyDays >= 0))
        || (historyMebibytes != null && historyMebibytes < 0)) {
      throw new IllegalArgumentException("--history-days and --history-mib take 0 or more.");
    }
    return new Retention(
        historyDays == null
            ? usual.maxAge()
            : Duration.ofMillis((long) (historyDays * Duration.ofDays(1).toMillis())),
        historyMebibytes == null ? usual.maxBytes() : (long) historyMebibytes << 20);
  }

  /** Says where rooms are kept, without the password that an address may hold. */
  String describeStore() {
    if (store == null) {
      return folder().toString();
    }
    if (store.equals(MEMORY)) {
      return "memory, until the server stops";
    }
    return SharedStores.isRedis(store) ? "Redis" : "PostgreSQL";
  }

  private Path folder() {
    return (data == null ? DataFolder.DEFAULT : data).toAbsolutePath();
  }
}
