/** The Java half of a page. The scripts in {@code tactus/web/_tactus} are the other half. */
@NullMarked
package dev.tactus.browser.internal;

import org.jspecify.annotations.NullMarked;
