package dev.tactus.servlet;

import dev.tactus.examples.snake.server.SnakeHost;
import org.springframework.boot.SpringBootConfiguration;
import org.springframework.boot.autoconfigure.EnableAutoConfiguration;
import org.springframework.boot.web.servlet.ServletRegistrationBean;
import org.springframework.context.ApplicationListener;
import org.springframework.context.annotation.Bean;
import org.springframework.context.event.ContextClosedEvent;

/** The Spring Boot set-up that the docs show. */
@SpringBootConfiguration(proxyBeanMethods = false)
@EnableAutoConfiguration
class SpringApp {
  private final TactusServlet tactus =
      TactusServlet.create(config -> config.game(SnakeHost.HOSTED));

  @Bean
  ServletRegistrationBean<TactusServlet> games() {
    var registration = new ServletRegistrationBean<>(tactus, "/play/*");
    registration.setLoadOnStartup(1);
    return registration;
  }

  /** Saves the rooms and tells the players before the container stops. */
  @Bean
  ApplicationListener<ContextClosedEvent> drain() {
    return closed -> tactus.destroy();
  }
}
