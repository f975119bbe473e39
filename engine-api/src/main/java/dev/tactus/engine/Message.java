package dev.tactus.engine;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/**
 * Marks a record, enum or sealed interface of records that travels but is no input: a {@link
 * ServerEvent}, a {@link Request}, a {@link PrivateMessage} or a room's options. For a type {@code
 * Guess}, the annotation processor generates {@code GuessCodec.INSTANCE}.
 */
@Documented
@Target(ElementType.TYPE)
public @interface Message {}
