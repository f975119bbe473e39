/** Browser tests that are too slow for every build. {@code .ci/pages} runs them. */
package dev.tactus.endtoend.tours;
