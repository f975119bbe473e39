plugins {
    application
    id("dev.tactus") version "0.1.0-SNAPSHOT"
}

repositories {
    mavenLocal { content { includeGroup("dev.tactus") } }
    mavenCentral()
}

val proguard: Configuration by configurations.creating

dependencies {
    // The jar holds the game's page and its bot too, whose libraries a desktop has no use for.
    implementation("dev.tactus:tactus-example-legions:0.1.0-SNAPSHOT") { isTransitive = false }
    implementation("dev.tactus:tactus-client")
    implementation("com.badlogicgames.gdx:gdx-backend-lwjgl3:1.14.0")
    runtimeOnly("com.badlogicgames.gdx:gdx-platform:1.14.0:natives-desktop")
    runtimeOnly("org.slf4j:slf4j-simple:2.0.20")
    proguard("com.guardsquare:proguard-base:7.8.2")

    testImplementation("dev.tactus:tactus-browser")
    testImplementation("dev.tactus:tactus-browser-driver")
    testImplementation("dev.tactus:tactus-server")
    testImplementation("org.assertj:assertj-core:3.27.7")
    testImplementation("org.awaitility:awaitility:4.4.0")
    testImplementation("org.junit.jupiter:junit-jupiter:5.14.5")
    testRuntimeOnly("org.junit.platform:junit-platform-launcher")
}

application { mainClass = "dev.tactus.examples.legions.desktop.LegionsDesktop" }

val jdk: String = System.getProperty("java.home")
val modules = listOf("java.base", "java.logging", "jdk.crypto.ec", "jdk.unsupported")
val shipped = layout.buildDirectory.dir("shipped").get()

val runtime by tasks.registering(Exec::class) {
    description = "Links a Java runtime with only the modules that the client needs."
    val folder = shipped.dir("runtime").asFile
    outputs.dir(folder)
    doFirst { folder.deleteRecursively() }
    commandLine("$jdk/bin/jlink", "--add-modules", modules.joinToString(","), "--output", folder)
}

val obfuscate by tasks.registering(JavaExec::class) {
    description = "Shrinks, optimises and obfuscates the client into one jar."
    val program = files(tasks.jar, configurations.runtimeClasspath)
    val rules = files("proguard.pro", layout.buildDirectory.file("tactus/keep.pro"))
    val jar = shipped.file("legions.jar")
    inputs.files(program, rules)
    outputs.file(jar)
    classpath = proguard
    mainClass = "proguard.ProGuard"
    jvmArgs("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC")
    argumentProviders.add(CommandLineArgumentProvider {
        val unused = listOf(
            "tactus/web/**", "**/legions/browser/**", "**/legions/offline/**", "**/legions/server/**",
            "**module-info.class", "META-INF/versions/**", "META-INF/proguard/**", "META-INF/INDEX.LIST",
            "META-INF/io.netty.versions.properties", "META-INF/**.sha1",
        ).joinToString(",") { "!$it" }
        program.mapIndexed { at, it -> "-injars '$it'($unused${if (at > 0) ",!META-INF/MANIFEST.MF" else ""})" } +
            // Netty extends its classes, and runs without them.
            (modules + "jdk.jfr").map { "-libraryjars '$jdk/jmods/$it.jmod'(!**.jar;!module-info.class)" } +
            rules.map { "-include '$it'" } +
            "-outjars '$jar'"
    })
}

tasks.jar { manifest.attributes("Main-Class" to application.mainClass) }

val ship by tasks.registering {
    description = "Writes build/shipped, which runs with no Java installed."
    dependsOn(runtime, obfuscate)
}

tasks.test {
    useJUnitPlatform()
    inputs.files(runtime, obfuscate)
    testLogging { exceptionFormat = org.gradle.api.tasks.testing.logging.TestExceptionFormat.FULL }
}
