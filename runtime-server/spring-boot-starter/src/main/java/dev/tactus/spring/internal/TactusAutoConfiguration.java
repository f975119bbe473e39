package dev.tactus.spring.internal;

import dev.tactus.lobby.Authenticator;
import dev.tactus.lobby.Authorizer;
import dev.tactus.lobby.Letter;
import dev.tactus.lobby.Login;
import dev.tactus.lobby.Receiver;
import dev.tactus.lobby.User;
import dev.tactus.room.HostedGame;
import dev.tactus.room.MatchResult;
import dev.tactus.servlet.ServletSettings;
import dev.tactus.servlet.TactusServlet;
import dev.tactus.store.RoomStore;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import javax.sql.DataSource;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.boot.autoconfigure.AutoConfiguration;
import org.springframework.boot.autoconfigure.condition.ConditionalOnBean;
import org.springframework.boot.autoconfigure.condition.ConditionalOnMissingBean;
import org.springframework.boot.autoconfigure.condition.ConditionalOnWebApplication;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.boot.web.servlet.FilterRegistrationBean;
import org.springframework.boot.web.servlet.ServletRegistrationBean;
import org.springframework.context.ApplicationContext;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Import;
import org.springframework.core.env.Environment;

/** Serves an application's {@link HostedGame} beans, unless it makes its own servlet. */
@AutoConfiguration
@ConditionalOnWebApplication(type = ConditionalOnWebApplication.Type.SERVLET)
@ConditionalOnBean(HostedGame.class)
@ConditionalOnMissingBean(
    value = TactusServlet.class,
    parameterizedContainer = ServletRegistrationBean.class)
@EnableConfigurationProperties(TactusProperties.class)
@Import({HealthOnBoot3.class, HealthOnBoot4.class})
public final class TactusAutoConfiguration {
  /** Spring's session filter comes far earlier, and Spring Security at -100. */
  private static final int BEFORE_SECURITY = -110;

  TactusAutoConfiguration() {}

  @Bean
  Storage tactusStorage(ObjectProvider<DataSource> source, Environment environment) {
    return new Storage(source.getIfUnique(), environment);
  }

  @Bean
  TactusServlet tactusServlet(
      List<HostedGame<?, ?>> games,
      TactusProperties properties,
      Storage storage,
      ObjectProvider<RoomStore> store,
      ObjectProvider<Authenticator> authenticator,
      ObjectProvider<Authorizer> authorizer,
      ObjectProvider<Receiver<MatchResult>> results,
      ObjectProvider<Receiver<Letter>> letters,
      ObjectProvider<MeterRegistry> meters,
      ObjectProvider<Consumer<ServletSettings>> changes) {
    return TactusServlet.create(
        settings -> {
          games.forEach(settings::game);
          properties.applyTo(settings);
          settings.authenticator(
              authenticator.getIfAvailable(() -> TactusAutoConfiguration::signedInOrGuest));
          store.ifAvailable(settings::store);
          authorizer.ifAvailable(settings::authorizer);
          results.ifAvailable(settings::onResult);
          letters.ifAvailable(settings::onLetter);
          meters.ifAvailable(settings::meters);
          changes.orderedStream().forEach(change -> change.accept(settings));
          if (settings.store() == null) {
            storage.applyTo(settings, properties.path());
          }
        });
  }

  /** The principal may be an e-mail address, so other players see the name that was typed. */
  private static CompletableFuture<User> signedInOrGuest(Login login) {
    return CompletableFuture.completedFuture(new User(login.caller().principal(), login.name()));
  }

  @Bean
  ServletRegistrationBean<TactusServlet> tactusRegistration(
      TactusServlet servlet, TactusProperties properties) {
    var registration = new ServletRegistrationBean<>(servlet, properties.path() + "/*");
    registration.setLoadOnStartup(1);
    return registration;
  }

  @Bean
  FilterRegistrationBean<SecurityExceptions> tactusSecurityExceptions(
      TactusServlet servlet, TactusProperties properties) {
    var registration = new FilterRegistrationBean<>(new SecurityExceptions(servlet));
    registration.addUrlPatterns(properties.path() + "/*");
    registration.setOrder(BEFORE_SECURITY);
    return registration;
  }

  @Bean
  ServletLifecycle tactusLifecycle(
      TactusServlet servlet, TactusProperties properties, ApplicationContext context) {
    return new ServletLifecycle(servlet, properties, context);
  }
}
