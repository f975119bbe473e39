package dev.tactus.boot;

import dev.tactus.examples.snake.rules.Field;
import dev.tactus.examples.snake.rules.Move;
import dev.tactus.examples.snake.server.SnakeHost;
import dev.tactus.room.HostedGame;
import org.springframework.boot.SpringBootConfiguration;
import org.springframework.boot.autoconfigure.EnableAutoConfiguration;
import org.springframework.context.annotation.Bean;

/** The application that the manual shows. */
@SpringBootConfiguration(proxyBeanMethods = false)
@EnableAutoConfiguration
class Arcade {
  @Bean
  HostedGame<Field, Move> snake() {
    return SnakeHost.HOSTED;
  }
}
