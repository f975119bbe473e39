package dev.tactus.engine;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a {@code transient} field whose contents never matter from one use to the next, such as a
 * path finder's arrays. A rollback empties other transient fields, and may leave this one as it is,
 * so that it need not be allocated again. It is still null in a new copy or a snapshot.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.FIELD)
public @interface Scratch {}
