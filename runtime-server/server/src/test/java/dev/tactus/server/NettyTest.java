package dev.tactus.server;

import dev.tactus.server.fixture.Dialer;
import dev.tactus.server.fixture.Host;
import dev.tactus.server.fixture.RelayContract;
import dev.tactus.server.fixture.SiteContract;
import dev.tactus.server.fixture.TransportContract;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

@Execution(ExecutionMode.CONCURRENT)
class NettyTest {
  @Nested
  class OverWebSocket extends TransportContract {
    OverWebSocket() {
      super(Host::onNetty, Dialer.WEB_SOCKET);
    }
  }

  @Nested
  class OverSocketIo extends TransportContract {
    OverSocketIo() {
      super(Host::onNetty, Dialer.SOCKET_IO);
    }
  }

  @Nested
  class OverHttp extends SiteContract {
    OverHttp() {
      super(Host::onNetty);
    }
  }

  @Nested
  @EnabledIfSystemProperty(named = "tactus.slow", matches = "true")
  class ThroughAnotherNode extends RelayContract {
    ThroughAnotherNode() {
      super(Host::onNetty, Dialer.WEB_SOCKET);
    }
  }
}
