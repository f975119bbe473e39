package dev.tactus.processor;

import dev.tactus.processor.StructShape.Field;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.RecordComponentElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/** Reads the constants of an enum, the components of a record and the variants of a sealed type. */
final class Members {
  private final Shapes shapes;
  private final TypeElement type;

  Members(Shapes shapes, TypeElement type) {
    this.shapes = shapes;
    this.type = type;
  }

  List<String> constants() {
    return type.getEnclosedElements().stream()
        .filter(member -> member.getKind() == ElementKind.ENUM_CONSTANT)
        .map(member -> member.getSimpleName().toString())
        .toList();
  }

  RecordShape fillRecord(RecordShape shape) {
    // The field behind a component has its annotations, and a position for errors to point at.
    Map<String, VariableElement> fields = new HashMap<>();
    ElementFilter.fieldsIn(type.getEnclosedElements())
        .forEach(field -> fields.put(field.getSimpleName().toString(), field));
    for (RecordComponentElement component : type.getRecordComponents()) {
      String name = component.getSimpleName().toString();
      var field = fields.containsKey(name) ? fields.get(name) : component;
      shapes.attempt(
          () -> {
            Shape part = shapes.of(field.asType(), field, Shapes.marked(field));
            String label = '"' + Problem.nameOf(field) + '"';
            shape.fields.add(new Field(name, part, "#." + name + "()", label, true));
          });
    }
    return shape;
  }

  SealedShape fillSealed(SealedShape shape) {
    addVariants(shape, type, new HashMap<>());
    return shape;
  }

  private void addVariants(SealedShape shape, TypeElement parent, Map<String, TypeElement> seen) {
    for (TypeMirror permitted : parent.getPermittedSubclasses()) {
      var variant = (TypeElement) ((DeclaredType) permitted).asElement();
      boolean group =
          variant.getKind().isInterface() || variant.getModifiers().contains(Modifier.ABSTRACT);
      if (group
          && variant.getKind() != ElementKind.ENUM
          && variant.getModifiers().contains(Modifier.SEALED)) {
        addVariants(shape, variant, seen);
        continue;
      }
      TypeElement namesake = seen.put(variant.getSimpleName().toString(), variant);
      shapes.attempt(
          () -> {
            if (namesake == null) {
              shape.variants.add(shapes.declared(variant, variant));
            } else if (!namesake.equals(variant)) {
              throw new Problem(
                  variant, "names two variants of " + type.getSimpleName() + ". Rename one.");
            }
          });
    }
  }
}
