package dev.tactus.gradle;

import org.gradle.api.Named;
import org.gradle.api.NamedDomainObjectContainer;
import org.gradle.api.provider.ListProperty;
import org.gradle.api.provider.Property;

/** The block {@code tactus { }}. A project that keeps to the usual packages needs none. */
public interface TactusExtension extends MainClasses {
  /** One of several pages, named after its game. */
  interface NamedPage extends Named, MainClasses {}

  /** The page's folder under {@code tactus/web}. By default, the name of the project's one game. */
  Property<String> getGame();

  /** The class whose main method takes {@code serve}. By default, the one in {@code server}. */
  Property<String> getServerMainClass();

  /** Libraries to correct for the rules, as {@code group:artifact}. */
  ListProperty<String> getCorrect();

  /** The pages of a project that has several. They replace the one that is found by default. */
  NamedDomainObjectContainer<NamedPage> getPages();
}
