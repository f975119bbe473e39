package dev.tactus.examples.whist.server;

import com.sun.net.httpserver.HttpServer;
import dev.tactus.examples.whist.rules.Bid;
import dev.tactus.examples.whist.rules.Table;
import dev.tactus.examples.whist.rules.Whist;
import dev.tactus.lobby.Login;
import dev.tactus.lobby.Refusal;
import dev.tactus.lobby.User;
import dev.tactus.room.HostedGame;
import dev.tactus.server.TactusServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.sql.SQLException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;

/** Runs the game server and the club's site, on two origins: {@code [GAME_PORT SITE_PORT]}. */
public final class Main {
  static final HostedGame<Table, Bid> HOSTED =
      HostedGame.of(Whist.GAME)
          .withReferee(HandsCodec.INSTANCE, new Dealer())
          .withBots(WhistBot::new)
          .withScores(Table::scoreOf)
          .withLockAtStart();

  private Main() {}

  public static void main(String[] args) throws IOException, SQLException {
    int gamePort = args.length > 0 ? Integer.parseInt(args[0]) : 8080;
    int sitePort = args.length > 1 ? Integer.parseInt(args[1]) : 8081;
    String site = "http://localhost:" + sitePort;
    var club = new Club(Path.of("club.db"));

    TactusServer server =
        TactusServer.create(
                config ->
                    config
                        .game(HOSTED)
                        .port(gamePort)
                        .allowOrigin(site)
                        .authenticator(login -> authenticate(club, login))
                        .onResult(club::record))
            .start();
    Runtime.getRuntime().addShutdownHook(new Thread(server::close));

    var web =
        HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), sitePort), 0);
    web.createContext("/", new ClubSite(club, "http://127.0.0.1:" + gamePort));
    web.setExecutor(Executors.newFixedThreadPool(4));
    web.start();
    System.out.println("The club is open at " + site);
  }

  private static CompletableFuture<User> authenticate(Club club, Login login) {
    try {
      return CompletableFuture.completedFuture(
          club.userOf(login.token()).orElseThrow(() -> Refusal.unauthorized("Sign in first.")));
    } catch (SQLException | GeneralSecurityException failure) {
      return CompletableFuture.failedFuture(failure);
    }
  }
}
