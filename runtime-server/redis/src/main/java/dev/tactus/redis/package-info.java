/** Keeps rooms in Redis or Valkey, where several nodes share them. */
@NullMarked
package dev.tactus.redis;

import org.jspecify.annotations.NullMarked;
