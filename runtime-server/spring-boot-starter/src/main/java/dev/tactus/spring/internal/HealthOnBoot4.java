package dev.tactus.spring.internal;

import org.springframework.boot.autoconfigure.condition.ConditionalOnClass;
import org.springframework.boot.health.contributor.Health;
import org.springframework.boot.health.contributor.HealthIndicator;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** Boot 4 has the same types in another package. */
@Configuration(proxyBeanMethods = false)
@ConditionalOnClass(HealthIndicator.class)
final class HealthOnBoot4 {
  @Bean
  HealthIndicator tactusHealthIndicator(ServletLifecycle lifecycle) {
    return () -> Health.status(lifecycle.status()).build();
  }
}
