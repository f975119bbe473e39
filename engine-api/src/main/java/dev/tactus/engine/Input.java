package dev.tactus.engine;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/**
 * Marks the record, enum or sealed interface of records that players send. For a type {@code
 * Steer}, the annotation processor generates {@code SteerCodec.INSTANCE}.
 */
@Documented
@Target(ElementType.TYPE)
public @interface Input {}
