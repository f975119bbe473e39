package dev.tactus.architecture;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static dev.tactus.architecture.ModulesTest.TACTUS;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaModifier;
import dev.tactus.room.internal.Room;
import dev.tactus.room.spi.RoomDriver;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What modules, and the parts of a room, may know of each other. */
class BoundariesTest {
  private static final Path SHARED = Path.of("src/test/resources/shared-classes.txt");

  @Test
  void noModuleUsesAnothersInternals() {
    assertThat(usedAcrossModules(".internal")).isEmpty();
  }

  /** To share one more class, move it into an {@code spi} package and add it to the list. */
  @Test
  void modulesShareOnlyTheListedClasses() throws IOException {
    assertThat(usedAcrossModules(".spi")).containsExactlyElementsOf(Files.readAllLines(SHARED));
  }

  @Test
  void noPublicMethodShowsAnInternalType() {
    assertThat(
            publicTypes()
                .flatMap(type -> type.getCodeUnits().stream())
                .filter(method -> method.getModifiers().contains(JavaModifier.PUBLIC))
                .filter(method -> anyIsInternal(method.getAllInvolvedRawTypes()))
                .map(method -> method.getFullName()))
        .isEmpty();
  }

  @Test
  void noPublicTypeExtendsAnInternalOne() {
    assertThat(publicTypes())
        .isNotEmpty()
        .noneMatch(type -> anyIsInternal(type.getAllClassesSelfIsAssignableTo()));
  }

  @Test
  void noPartOfARoomRefersBackToIt() {
    noClasses()
        .that()
        .resideInAPackage("dev.tactus.room..")
        .and()
        .haveNameNotMatching(".*\\.(Room|RoomDriver)(\\$.*)?")
        .should()
        .dependOnClassesThat()
        .belongToAnyOf(Room.class, RoomDriver.class)
        .check(TACTUS);
  }

  @Test
  void theSimulatorMakesEveryCallThatChangesARoom() {
    assertThat(TACTUS.get(RoomDriver.class).getMethods())
        .filteredOn(
            method ->
                method.getModifiers().contains(JavaModifier.PUBLIC)
                    && method.getRawReturnType().isEquivalentTo(void.class))
        .isNotEmpty()
        .allSatisfy(
            method ->
                assertThat(method.getAccessesToSelf())
                    .as(method.getName())
                    .anyMatch(
                        access ->
                            access
                                .getOriginOwner()
                                .getPackageName()
                                .startsWith("dev.tactus.simulator")));
  }

  private static Set<String> usedAcrossModules(String kind) {
    Set<String> used = new TreeSet<>();
    for (JavaClass user : TACTUS) {
      if (!user.getName().startsWith("dev.tactus.examples.")) {
        user.getDirectDependenciesFromSelf().stream()
            .map(dependency -> dependency.getTargetClass().getBaseComponentType())
            .filter(
                type ->
                    type.getName().startsWith("dev.tactus.")
                        && type.getPackageName().contains(kind))
            .filter(type -> !moduleOf(type).equals(moduleOf(user)))
            .forEach(type -> used.add(type.getName().replaceFirst("\\$.*", "")));
      }
    }
    return used;
  }

  /** Returns the jar or the folder that a class came from. */
  private static String moduleOf(JavaClass type) {
    return type.getSource()
        .orElseThrow()
        .getUri()
        .toString()
        .replaceFirst("(!|/classes)/dev/tactus/.*", "");
  }

  private static Stream<JavaClass> publicTypes() {
    return TACTUS.stream()
        .filter(BoundariesTest::isPublic)
        .filter(type -> !type.getName().matches(".*\\.(internal|spi|examples)\\..*"));
  }

  private static boolean anyIsInternal(Set<JavaClass> types) {
    return types.stream()
        .anyMatch(type -> type.getName().matches("dev\\.tactus\\..*\\.internal\\..*"));
  }

  private static boolean isPublic(JavaClass type) {
    return type.getModifiers().contains(JavaModifier.PUBLIC)
        && type.getEnclosingClass().map(BoundariesTest::isPublic).orElse(true);
  }
}
