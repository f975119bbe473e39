package dev.tactus.engine.codec;

import dev.tactus.engine.codec.internal.graph.GraphDiffer;
import dev.tactus.engine.codec.internal.graph.GraphFormat;
import dev.tactus.engine.codec.internal.graph.JsonReferences;
import dev.tactus.engine.codec.internal.graph.JsonToNodes;
import dev.tactus.engine.codec.internal.graph.NodeWriter;
import dev.tactus.engine.codec.internal.graph.NodesToJson;
import dev.tactus.engine.codec.spi.schema.Differ;
import dev.tactus.engine.codec.spi.schema.Layout;
import dev.tactus.engine.codec.spi.schema.TreeWriter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The layout of a type's bytes, with the name of every field. With it, bytes can be read without
 * the classes that wrote them. Every method throws {@link MalformedData} if the text or its
 * argument is unsound.
 *
 * <p>A JSON tree is made of maps with string keys, lists, strings, numbers, booleans and null. A
 * class or record is a map of its fields, an enum its constant's name, and a player's id a number.
 * A sealed type's variant is named under {@code $type}. A map whose keys are no strings, whole
 * numbers, enums or ids is a list of {@code key} and {@code value} pairs.
 *
 * <p>In a state that is no tree, an object that is in several places stands at the nearest, with an
 * {@code $id}, and the others hold {@code {"$ref": id}}. The root then has {@code $objects}, a list
 * of those that lie too deep to stand in their place.
 *
 * @param text the form in which it is stored and fingerprinted
 */
public record Schema(String text) {
  /** Returns up to {@code limit} of the fields in which two encoded values differ. */
  public List<Difference> diff(byte[] left, byte[] right, int limit) {
    Layout root = Layout.parse(text);
    return GraphFormat.isUsedBy(root, left) || GraphFormat.isUsedBy(root, right)
        ? GraphDiffer.diff(root, left, right, limit)
        : Differ.diff(root, left, right, limit);
  }

  /** Returns an encoded value as a JSON tree. */
  public @Nullable Object toJson(byte[] bytes) {
    Layout root = Layout.parse(text);
    Object json = NodesToJson.read(root, bytes, (type, fields) -> {});
    return GraphFormat.isUsedBy(root, bytes) ? JsonReferences.unfold(json) : json;
  }

  /** Encodes a JSON tree. A field that is unknown, or missing and not nullable, is an error. */
  public byte[] fromJson(@Nullable Object json) {
    Layout root = Layout.parse(text);
    return !root.hasTreeForm || JsonReferences.isGraph(json)
        ? NodeWriter.write(JsonToNodes.exactly(root, json))
        : TreeWriter.write(root, json);
  }

  /** As {@link #fromJson(Object)}, but top-level fields that are left out keep their defaults. */
  public byte[] fromJson(@Nullable Object json, byte[] defaults) {
    if (!(json instanceof Map<?, ?> given && toJson(defaults) instanceof Map<?, ?> base)) {
      return fromJson(json);
    }
    Object variant = given.get(Layout.VARIANT_KEY);
    Map<Object, Object> merged = new LinkedHashMap<>();
    if (variant == null || variant.equals(base.get(Layout.VARIANT_KEY))) {
      merged.putAll(base);
    }
    merged.putAll(given);
    return fromJson(merged);
  }
}
