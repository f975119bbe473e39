package dev.tactus.servlet;

import dev.tactus.http.SiteConfig;
import dev.tactus.server.fixture.Dialer;
import dev.tactus.server.fixture.Host;
import dev.tactus.server.fixture.SiteContract;
import dev.tactus.server.fixture.TallyEngine;
import dev.tactus.server.fixture.TransportContract;
import dev.tactus.store.RoomStore;
import java.net.InetAddress;
import java.util.function.Consumer;
import org.apache.tomcat.websocket.server.WsSci;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.springframework.boot.tomcat.servlet.TomcatServletWebServerFactory;
import org.springframework.boot.web.server.WebServer;
import org.springframework.boot.web.servlet.ServletRegistrationBean;

/** The contracts on Tomcat. It takes {@code -Dit.test=TomcatContracts} to run them. */
@Execution(ExecutionMode.CONCURRENT)
class TomcatContracts {
  private static synchronized Host host(Consumer<SiteConfig<?>> configure) {
    RoomStore memory = RoomStore.inMemory();
    TactusServlet servlet =
        TactusServlet.create(
            config -> configure.accept(config.game(TallyEngine.GAME).store(memory)));
    var registration = new ServletRegistrationBean<>(servlet, "/play/*");
    registration.setLoadOnStartup(1);
    var factory = new TomcatServletWebServerFactory(0);
    factory.setAddress(InetAddress.getLoopbackAddress());
    factory.addContextCustomizers(
        context -> context.addServletContainerInitializer(new WsSci(), null));
    WebServer server = factory.getWebServer(registration);
    server.start();
    return new Host(
        "http://127.0.0.1:" + server.getPort() + "/play",
        servlet.lobby(),
        () -> {
          servlet.destroy();
          memory.close();
          server.destroy();
        });
  }

  @Nested
  class OverWebSocket extends TransportContract {
    OverWebSocket() {
      super(TomcatContracts::host, Dialer.WEB_SOCKET);
    }
  }

  @Nested
  class OverSocketIo extends TransportContract {
    OverSocketIo() {
      super(TomcatContracts::host, Dialer.SOCKET_IO);
    }
  }

  @Nested
  class OverPolling extends TransportContract {
    OverPolling() {
      super(TomcatContracts::host, Dialer.POLLING);
    }
  }

  @Nested
  class OverHttp extends SiteContract {
    OverHttp() {
      super(TomcatContracts::host);
    }
  }
}
