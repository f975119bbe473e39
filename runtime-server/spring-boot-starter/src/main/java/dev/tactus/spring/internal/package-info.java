/** The beans that Spring Boot makes. Applications name none of these classes. */
@NullMarked
package dev.tactus.spring.internal;

import org.jspecify.annotations.NullMarked;
