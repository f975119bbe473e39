package dev.tactus.gradle;

import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.gradle.api.Plugin;
import org.gradle.api.Project;
import org.gradle.api.artifacts.Configuration;
import org.gradle.api.artifacts.dsl.DependencyHandler;
import org.gradle.api.file.FileCollection;
import org.gradle.api.plugins.JavaPlugin;
import org.gradle.api.tasks.ClasspathNormalizer;
import org.gradle.api.tasks.SourceSet;
import org.gradle.api.tasks.SourceSetContainer;
import org.gradle.api.tasks.TaskContainer;

/**
 * Gives a Java project Tactus's versions and annotation processor, and the tasks {@code
 * tactusBuild}, which {@code classes} runs, {@code tactusJar} and {@code tactusDev}.
 */
public final class TactusPlugin implements Plugin<Project> {
  private static final String VERSION =
      Objects.requireNonNull(TactusPlugin.class.getPackage().getImplementationVersion());

  @Override
  public void apply(Project project) {
    project.getPluginManager().apply(JavaPlugin.class);
    SourceSet main =
        project
            .getExtensions()
            .getByType(SourceSetContainer.class)
            .getByName(SourceSet.MAIN_SOURCE_SET_NAME);
    TactusExtension tactus = project.getExtensions().create("tactus", TactusExtension.class);
    Configuration builder = addDependencies(project);
    project
        .getTasks()
        .withType(BuilderStep.class)
        .configureEach(
            step -> {
              step.setGroup("tactus");
              step.setClasspath(builder);
              step.getMainClass().set("dev.tactus.builder.Main");
              // A run is too short to repay the optimising compiler.
              step.jvmArgs("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC");
              step.jvmArgs("--enable-native-access=ALL-UNNAMED");
            });
    addTasks(project, main, new BuilderSettings(project, main, tactus, VERSION));
  }

  private static Configuration addDependencies(Project project) {
    DependencyHandler dependencies = project.getDependencies();
    String bom = "dev.tactus:tactus-bom:" + VERSION;
    dependencies.add("implementation", dependencies.platform(bom));
    project
        .getPluginManager()
        .withPlugin("java-library", it -> dependencies.add("api", dependencies.platform(bom)));
    for (String path : new String[] {"annotationProcessor", "testAnnotationProcessor"}) {
      dependencies.add(path, "dev.tactus:tactus-processor:" + VERSION);
    }
    Configuration builder = project.getConfigurations().create("tactusBuilder");
    builder.setCanBeConsumed(false);
    dependencies.add(builder.getName(), "dev.tactus:tactus-builder:" + VERSION);
    return builder;
  }

  private static void addTasks(Project project, SourceSet main, BuilderSettings settings) {
    TaskContainer tasks = project.getTasks();
    FileCollection compiled =
        project.files(
            main.getOutput().getClassesDirs(),
            tasks.named(main.getProcessResourcesTaskName()),
            settings.libraries(),
            (Callable<?>) main::getCompileClasspath);
    var build =
        tasks.register(
            "tactusBuild",
            BuilderStep.class,
            step -> {
              step.setDescription("Checks the rules, embeds their codecs, and compiles the pages.");
              step.getSettings().set(project.provider(() -> settings.forStep("build")));
              step.getInputs().files(compiled).withNormalizer(ClasspathNormalizer.class);
              step.getOutputs().dir(settings.generated());
              step.getOutputs().file(settings.inBuildFolder("tactus/keep.pro"));
            });
    main.getOutput().dir(Map.of("builtBy", build), (Callable<?>) settings::generated);
    tasks.register(
        "tactusJar",
        BuilderStep.class,
        step -> {
          step.setDescription("Writes a jar with the server, the pages and every library.");
          step.getSettings().set(project.provider(() -> settings.forStep("jar")));
          step.getInputs().files(main.getRuntimeClasspath());
          step.getOutputs().file(settings.jar());
        });
    var compile = tasks.register("tactusCompile", task -> task.dependsOn(compiled));
    tasks.register(
        "tactusDev",
        BuilderStep.class,
        step -> {
          step.setDescription("Serves the game, and builds it again on every save.");
          step.getSettings()
              .set(project.provider(() -> settings.forDevelopment(compile.getName())));
        });
  }
}
