package dev.tactus.servlet;

import dev.tactus.http.SiteConfig;
import dev.tactus.server.fixture.Host;
import dev.tactus.server.fixture.TallyEngine;
import dev.tactus.store.RoomStore;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.function.Consumer;
import org.eclipse.jetty.ee10.servlet.ServletContextHandler;
import org.eclipse.jetty.ee10.servlet.ServletHolder;
import org.eclipse.jetty.ee10.websocket.jakarta.server.config.JakartaWebSocketServletContainerInitializer;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.util.component.LifeCycle;

/** The servlet in an embedded Jetty, below a path. */
final class Jetty {
  private Jetty() {}

  static Host host(Consumer<SiteConfig<?>> configure) {
    RoomStore memory = RoomStore.inMemory();
    TactusServlet servlet =
        TactusServlet.create(
            config -> configure.accept(config.game(TallyEngine.GAME).store(memory)));

    var context = new ServletContextHandler("/app");
    JakartaWebSocketServletContainerInitializer.configure(context, null);
    var holder = new ServletHolder(servlet);
    holder.setAsyncSupported(true);
    holder.setInitOrder(1);
    context.addServlet(holder, "/play/*");

    var server = new Server(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
    server.setHandler(context);
    LifeCycle.start(server);
    int port = ((ServerConnector) server.getConnectors()[0]).getLocalPort();
    return new Host(
        "http://127.0.0.1:" + port + "/app/play",
        servlet.lobby(),
        () -> {
          servlet.destroy();
          memory.close();
          LifeCycle.stop(server);
        });
  }
}
