package dev.tactus.architecture;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.equivalentTo;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackages;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.lang.ArchRule;
import java.time.Duration;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ModulesTest {
  static final JavaClasses TACTUS =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("dev.tactus");

  private static final String RNG = "rng";
  private static final String ENGINE = "engine";
  private static final String CORE = "core replay fingerprint";
  private static final String SERVER = "room store redis postgres lobby http server servlet spring";
  private static final String CLIENT = "client jvm browser";
  private static final String STATE_MACHINES = "rng engine core room client";

  private static String[] packages(String... layers) {
    return Stream.of(String.join(" ", layers).split(" ", -1))
        .map(name -> "dev.tactus." + name + "..")
        .toArray(String[]::new);
  }

  private static ArchRule usesOnly(String layer, String... lower) {
    return noClasses()
        .that()
        .resideInAnyPackage(packages(layer))
        .should()
        .dependOnClassesThat(
            resideInAPackage("dev.tactus..")
                .and(resideOutsideOfPackages(packages(layer, String.join(" ", lower)))));
  }

  @Test
  void eachLayerUsesOnlyThoseBelowIt() {
    usesOnly(RNG, RNG).check(TACTUS);
    usesOnly(ENGINE, RNG).check(TACTUS);
    usesOnly(CORE, RNG, ENGINE).check(TACTUS);
    usesOnly(SERVER, RNG, ENGINE, CORE).check(TACTUS);
    usesOnly(CLIENT, RNG, ENGINE, CORE).check(TACTUS);
  }

  @Test
  void anArrowThatIsNotAllowedIsFound() {
    assertThat(usesOnly(CLIENT, RNG, ENGINE).evaluate(TACTUS).hasViolation()).isTrue();
  }

  @Test
  void theRoomAndTheClientHaveNoInputOutputThreadsOrClock() {
    noClasses()
        .that()
        .resideInAnyPackage(packages(STATE_MACHINES))
        .and()
        .resideOutsideOfPackage("dev.tactus.engine.generator") // It reads class files.
        .and()
        .haveNameNotMatching(".*\\.Assets(\\$.*)?") // It reads resources, once.
        .should()
        .dependOnClassesThat(
            resideInAnyPackage(
                    "java.io..",
                    "java.net..",
                    "java.nio.channels..",
                    "java.nio.file..",
                    "java.time..",
                    "java.util.concurrent..")
                .and(not(equivalentTo(Duration.class)))
                .or(JavaClass.Predicates.assignableTo(Thread.class)))
        .orShould()
        .callMethod(System.class, "nanoTime")
        .orShould()
        .callMethod(System.class, "currentTimeMillis")
        .check(TACTUS);
  }

  @Test
  void examplesUseOnlyThePublicApi() {
    noClasses()
        .that(
            resideInAPackage("dev.tactus.examples..")
                .and(
                    describe(
                        "are not generated",
                        type -> !type.getName().matches(".*(Codec|\\$Tactus).*"))))
        .should()
        .dependOnClassesThat(resideInAnyPackage("dev.tactus..internal..", "dev.tactus..spi.."))
        .check(TACTUS);
  }

  @Test
  void theExamplesRulesSeeOnlyTheEngineApi() {
    noClasses()
        .that()
        .resideInAPackage("dev.tactus.examples.*.rules..")
        .should()
        .dependOnClassesThat(
            resideInAPackage("dev.tactus..")
                .and(resideOutsideOfPackages(packages(RNG, ENGINE, "examples.*.rules"))))
        .check(TACTUS);
  }
}
