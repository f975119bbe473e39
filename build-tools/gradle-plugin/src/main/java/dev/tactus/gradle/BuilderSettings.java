package dev.tactus.gradle;

import java.io.File;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.gradle.StartParameter;
import org.gradle.api.GradleException;
import org.gradle.api.Project;
import org.gradle.api.artifacts.Configuration;
import org.gradle.api.artifacts.component.ModuleComponentIdentifier;
import org.gradle.api.artifacts.component.ProjectComponentIdentifier;
import org.gradle.api.artifacts.result.ResolvedArtifactResult;
import org.gradle.api.provider.Property;
import org.gradle.api.tasks.SourceSet;

/**
 * Describes a project in the words of the builder's {@code Main}. A list has an item on each line.
 */
record BuilderSettings(Project project, SourceSet main, TactusExtension tactus, String version) {

  File inBuildFolder(String path) {
    return project.getLayout().getBuildDirectory().file(path).get().getAsFile();
  }

  File generated() {
    return inBuildFolder("tactus/classes");
  }

  File jar() {
    return inBuildFolder(project.getName() + ".jar");
  }

  Configuration libraries() {
    return project.getConfigurations().getByName(main.getRuntimeClasspathConfigurationName());
  }

  Map<String, String> forStep(String step) {
    File resources = main.getOutput().getResourcesDir();
    var classes = new ArrayList<>(main.getOutput().getClassesDirs().getFiles());
    classes.add(resources);
    Map<String, String> settings = new HashMap<>();
    settings.put("step", step);
    settings.put("classes", lines(classes));
    settings.put("resources", String.valueOf(resources));
    settings.put("generated", generated().toString());
    settings.put("buildFolder", project.getLayout().getBuildDirectory().get().toString());
    settings.put("libraries", lines(libraries().getFiles()));
    settings.put("compileLibraries", lines(main.getCompileClasspath().getFiles()));
    settings.put("correct", lines(correctedJars()));
    settings.put("debug", String.valueOf(isSet("debug")));
    settings.put("jar", jar().toString());
    put(settings, "serverMainClass", tactus.getServerMainClass());
    if (!isSet("skipBrowser")) {
      addPages(settings);
    }
    return settings;
  }

  /** Returns the settings of the development loop, which runs {@code compile} after each save. */
  Map<String, String> forDevelopment(String compile) {
    Map<String, String> settings = forStep("dev");
    settings.put("port", project.getProviders().gradleProperty("tactus.port").getOrElse("8080"));
    settings.put("sources", lines(main.getAllSource().getSrcDirs()));
    StartParameter start = project.getGradle().getStartParameter();
    String script = File.separatorChar == '/' ? "bin/gradle" : "bin/gradle.bat";
    var command = new ArrayList<Object>();
    command.add(new File(project.getGradle().getGradleHomeDir(), script));
    command.addAll(List.of("--quiet", "--project-dir", project.getRootDir()));
    command.addAll(List.of("--gradle-user-home", start.getGradleUserHomeDir()));
    start.getProjectProperties().forEach((key, value) -> command.add("-P" + key + "=" + value));
    start.getSystemPropertiesArgs().forEach((key, value) -> command.add("-D" + key + "=" + value));
    start.getInitScripts().forEach(file -> command.addAll(List.of("--init-script", file)));
    if (start.isOffline()) {
      command.add("--offline");
    }
    command.add(project.absoluteProjectPath(compile));
    settings.put("compile", lines(command));
    return settings;
  }

  private void addPages(Map<String, String> settings) {
    List<MainClasses> pages =
        tactus.getPages().isEmpty() ? List.of(tactus) : List.copyOf(tactus.getPages());
    settings.put("pages", String.valueOf(pages.size()));
    for (int at = 0; at < pages.size(); at++) {
      if (pages.get(at) instanceof TactusExtension.NamedPage page) {
        settings.put("game." + at, page.getName());
      } else {
        put(settings, "game." + at, tactus.getGame());
      }
      put(settings, "mainClass." + at, pages.get(at).getMainClass());
      put(settings, "offlineMainClass." + at, pages.get(at).getOfflineMainClass());
    }
  }

  private List<File> correctedJars() {
    Map<String, File> jars = new HashMap<>();
    for (ResolvedArtifactResult library : libraries().getIncoming().getArtifacts()) {
      var owner = library.getId().getComponentIdentifier();
      if (owner instanceof ModuleComponentIdentifier module) {
        requireOneVersion(module);
        jars.putIfAbsent(module.getGroup() + ":" + module.getModule(), library.getFile());
      } else if (owner instanceof ProjectComponentIdentifier sibling) {
        jars.putIfAbsent(sibling.getProjectPath(), library.getFile());
      }
    }
    var corrected = new ArrayList<File>();
    for (String name : tactus.getCorrect().get()) {
      if (!jars.containsKey(name)) {
        throw new GradleException(
            "tactus.correct names " + name + ", but no dependency has that group:artifact.");
      }
      corrected.add(jars.get(name));
    }
    return corrected;
  }

  // The builder loads the game against its own copy of the engine's API.
  private void requireOneVersion(ModuleComponentIdentifier module) {
    if (module.getModuleIdentifier().toString().equals("dev.tactus:tactus-engine-api")
        && !module.getVersion().equals(version)) {
      throw new GradleException(
          "The plugin is version %s but the game uses Tactus %s. Give both one version."
              .formatted(version, module.getVersion()));
    }
  }

  private boolean isSet(String flag) {
    return !project
        .getProviders()
        .gradleProperty("tactus." + flag)
        .getOrElse("false")
        .equals("false");
  }

  private static void put(Map<String, String> settings, String key, Property<String> value) {
    if (value.isPresent()) {
      settings.put(key, value.get());
    }
  }

  private static String lines(Collection<?> items) {
    return items.stream().map(String::valueOf).collect(Collectors.joining("\n"));
  }
}
