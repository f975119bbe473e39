package dev.tactus.engine.spi;

/**
 * What the build puts on each class of a library that it has corrected. Such a copy lies among the
 * game's classes, where the next compilation reads it, and is still a library's class.
 */
public @interface Corrected {}
