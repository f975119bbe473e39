package dev.tactus.servlet;

import dev.tactus.server.fixture.Dialer;
import dev.tactus.server.fixture.RelayContract;
import dev.tactus.server.fixture.SiteContract;
import dev.tactus.server.fixture.TransportContract;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

@Execution(ExecutionMode.CONCURRENT)
class JettyTest {
  @Nested
  class OverWebSocket extends TransportContract {
    OverWebSocket() {
      super(Jetty::host, Dialer.WEB_SOCKET);
    }
  }

  @Nested
  class OverSocketIo extends TransportContract {
    OverSocketIo() {
      super(Jetty::host, Dialer.SOCKET_IO);
    }
  }

  @Nested
  class OverPolling extends TransportContract {
    OverPolling() {
      super(Jetty::host, Dialer.POLLING);
    }
  }

  @Nested
  class OverHttp extends SiteContract {
    OverHttp() {
      super(Jetty::host);
    }
  }

  @Nested
  @EnabledIfSystemProperty(named = "tactus.slow", matches = "true")
  class ThroughAnotherNode extends RelayContract {
    ThroughAnotherNode() {
      super(Jetty::host, Dialer.POLLING);
    }
  }
}
