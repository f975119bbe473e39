/** Answers HTTP requests without knowing the web server. It may change in any release. */
@NullMarked
package dev.tactus.http.spi;

import org.jspecify.annotations.NullMarked;
