import groovy.namespace.QName
import groovy.util.Node
import groovy.xml.XmlParser

// Gradle builds this module, because only its distribution has the API to compile against.
plugins {
    `java-gradle-plugin`
    `maven-publish`
}

val parentPom: Node = XmlParser().parse(file("../../pom.xml"))
fun Node.child(name: String) = getAt(QName("*", name)).first() as Node

group = parentPom.child("groupId").text()
version = parentPom.child("version").text()
description = "Checks, compiles for browsers and packages a game."

repositories { mavenCentral() }

dependencies { compileOnly("org.jspecify:jspecify:1.0.1") }

tasks.compileJava { options.release = 17 }

tasks.jar { manifest.attributes("Implementation-Version" to version) }

gradlePlugin.plugins.create("tactus") {
    id = "dev.tactus"
    implementationClass = "dev.tactus.gradle.TactusPlugin"
}

java {
    withSourcesJar()
    withJavadocJar()
}

tasks.javadoc { (options as CoreJavadocOptions).addBooleanOption("Xdoclint:all,-missing", true) }

publishing.publications.withType<MavenPublication>().configureEach { pom.description = project.description }
