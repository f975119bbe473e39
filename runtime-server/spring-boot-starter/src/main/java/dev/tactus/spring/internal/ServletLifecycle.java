package dev.tactus.spring.internal;

import dev.tactus.servlet.TactusServlet;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.availability.AvailabilityChangeEvent;
import org.springframework.boot.availability.LivenessState;
import org.springframework.boot.context.event.ApplicationReadyEvent;
import org.springframework.context.ApplicationContext;
import org.springframework.context.event.ContextClosedEvent;
import org.springframework.context.event.EventListener;

/** Ties the servlet's start, failure and end to the application's. */
final class ServletLifecycle {
  private static final Logger LOG = LoggerFactory.getLogger(ServletLifecycle.class);

  private final TactusServlet servlet;
  private final TactusProperties properties;
  private final ApplicationContext context;

  ServletLifecycle(TactusServlet servlet, TactusProperties properties, ApplicationContext context) {
    this.servlet = servlet;
    this.properties = properties;
    this.context = context;
  }

  /** A test with a mock web environment has no container, and so never starts the servlet. */
  private boolean hasContainer() {
    return context.getEnvironment().containsProperty("local.server.port");
  }

  @EventListener(ApplicationReadyEvent.class)
  void announce() {
    if (hasContainer()) {
      // A token that the operator chose is known to them.
      LOG.info(
          "The games' console is at {}{}",
          properties.path(),
          properties.token() == null ? servlet.consolePath() : "/_console/");
      var unused =
          servlet
              .lobby()
              .failure()
              .thenAccept(
                  cause -> AvailabilityChangeEvent.publish(context, cause, LivenessState.BROKEN));
    }
  }

  /** Saves the rooms and tells the players before the container stops. */
  @EventListener
  void drain(ContextClosedEvent closed) {
    if (closed.getApplicationContext().equals(context)) {
      servlet.destroy();
    }
  }

  /** Returns the name of Actuator's status for the games. */
  String status() {
    if (!hasContainer()) {
      return "UNKNOWN";
    }
    return switch (servlet.lobby().health()) {
      case READY -> "UP";
      case LOADING, DRAINING -> "OUT_OF_SERVICE";
      case STORE_UNAVAILABLE, FAILED -> "DOWN";
    };
  }
}
