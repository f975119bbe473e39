package dev.tactus.spring.internal;

import org.springframework.boot.actuate.health.Health;
import org.springframework.boot.actuate.health.HealthIndicator;
import org.springframework.boot.autoconfigure.condition.ConditionalOnClass;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

@Configuration(proxyBeanMethods = false)
@ConditionalOnClass(HealthIndicator.class)
final class HealthOnBoot3 {
  @Bean
  HealthIndicator tactusHealthIndicator(ServletLifecycle lifecycle) {
    return () -> Health.status(lifecycle.status()).build();
  }
}
