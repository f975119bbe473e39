package dev.tactus.processor;

import com.sun.source.tree.VariableTree;
import com.sun.source.util.Trees;
import dev.tactus.processor.StructShape.Field;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.util.ElementFilter;

/** Reads the fields of a mutable class, and picks the constructor that the codec calls. */
final class ClassMembers {
  private final Shapes shapes;
  private final TypeElement type;
  private final boolean header;
  private final Map<String, Field> fields = new LinkedHashMap<>();
  private final Map<String, VariableElement> elements = new LinkedHashMap<>();

  ClassMembers(Shapes shapes, TypeElement type) {
    this.shapes = shapes;
    this.type = type;
    header = type.getQualifiedName().contentEquals(ReservedNames.HEADER);
  }

  ClassShape fill(ClassShape shape) {
    int problemsBefore = shapes.problems().size();
    collect(type);
    shape.fields.addAll(fields.values());
    if (header) {
      shape.parameterCount = -1;
    } else if (shapes.problems().size() == problemsBefore) {
      shapes.later(() -> chooseConstructor(shape));
    }
    return shape;
  }

  private void collect(TypeElement owner) {
    String ownerName = owner.getQualifiedName().toString();
    if (ownerName.equals(ReservedNames.HEADER_HOLDER)) {
      TypeElement held = shapes.environment.getElementUtils().getTypeElement(ReservedNames.HEADER);
      String name = ReservedNames.HEADER_FIELD;
      String access = ReservedNames.HEADER + ".of(#)";
      fields.put(name, new Field(name, shapes.declared(held, held), access, "\"GameState\"", true));
    } else if (ownerName.startsWith("java.")) {
      if (!ownerName.equals("java.lang.Object")) {
        throw new Problem(type, "extends " + ownerName + ". Keep one in a field instead.");
      }
    } else {
      if (owner.getSuperclass() instanceof DeclaredType parent) {
        collect((TypeElement) parent.asElement());
      }
      for (VariableElement field : ElementFilter.fieldsIn(owner.getEnclosedElements())) {
        shapes.attempt(() -> add(field));
      }
    }
  }

  private void add(VariableElement field) {
    String name = field.getSimpleName().toString();
    if (field.getModifiers().contains(Modifier.STATIC)
        || field.getConstantValue() != null
        || (header && name.equals("effects"))) {
      return;
    }
    if (field.getModifiers().contains(Modifier.TRANSIENT)) {
      throw new Problem(
          field,
          "is transient, so a player who joins late would lack it. Remove transient, or compute"
              + " the value where it is needed.");
    }
    if (!shapes.visible(field)) {
      throw new Problem(field, "is hidden from the codec. " + shapes.visibilityFix(field));
    }
    if (fields.containsKey(name)) {
      throw new Problem(field, "has the name of an inherited field. Rename it.");
    }
    // Before JDK 22, a processor cannot see type annotations in class files, such as the header's.
    boolean nullable = Shapes.marked(field) || (header && name.equals("result"));
    var seenFromType =
        shapes.environment.getTypeUtils().asMemberOf((DeclaredType) type.asType(), field);
    Shape shape = shapes.of(seenFromType, field, nullable);
    String label = '"' + Problem.nameOf(field) + '"';
    boolean isFinal = field.getModifiers().contains(Modifier.FINAL);
    fields.put(name, new Field(name, shape, "#." + name, label, isFinal));
    elements.put(name, field);
  }

  /** Takes the shortest constructor that sets every final field which cannot be filled in place. */
  private void chooseConstructor(ClassShape shape) {
    List<Field> fixed =
        fields.values().stream()
            .filter(field -> field.isFinal() && !field.shape().changesInPlace())
            .toList();
    List<List<Field>> usable = new ArrayList<>();
    List<ExecutableElement> constructors = ElementFilter.constructorsIn(type.getEnclosedElements());
    for (ExecutableElement constructor : constructors) {
      List<Field> taken = parameters(constructor);
      if (shapes.visible(constructor)
          && constructor.getThrownTypes().isEmpty()
          && taken.size() == constructor.getParameters().size()
          && taken.containsAll(fixed)
          && (taken.isEmpty() || !type.equals(shapes.root))) {
        usable.add(taken);
      }
    }
    List<Field> taken =
        usable.stream().min(Comparator.comparing(List::size)).orElseThrow(() -> noWay(fixed));
    if (constructors.size() > 1 || !taken.stream().allMatch(Field::isFinal)) {
      elements.values().forEach(field -> shapes.attempt(() -> refuseVaryingLength(field)));
    }
    shape.parameterCount = taken.size();
    shape.fields.removeAll(taken);
    shape.fields.addAll(0, taken);
  }

  /** The codec's call of a constructor might not give the array the length that it has. */
  private void refuseVaryingLength(VariableElement field) {
    if (field.getModifiers().contains(Modifier.FINAL)
        && field.asType().getKind() == TypeKind.ARRAY
        && !hasInitializer(field)) {
      throw new Problem(
          field, "is final, but its length may depend on how the object was made. Remove final.");
    }
  }

  private boolean hasInitializer(VariableElement field) {
    try {
      return !(Trees.instance(shapes.environment).getTree(field) instanceof VariableTree tree)
          || tree.getInitializer() != null;
    } catch (IllegalArgumentException notJavac) {
      return true;
    }
  }

  /** Returns the fields that the parameters name, leaving out any that could not be shared. */
  private List<Field> parameters(ExecutableElement constructor) {
    List<Field> taken = new ArrayList<>();
    for (VariableElement parameter : constructor.getParameters()) {
      Field field = fields.get(parameter.getSimpleName().toString());
      VariableElement element = elements.get(parameter.getSimpleName().toString());
      if (field != null
          && element != null
          && field.shape().immutable()
          && shapes.environment.getTypeUtils().isSameType(parameter.asType(), element.asType())) {
        taken.add(field);
      }
    }
    return taken;
  }

  private Problem noWay(List<Field> fixed) {
    VariableElement field = fixed.isEmpty() ? null : elements.get(fixed.get(0).name());
    if (field == null) {
      return new Problem(
          type, "has no constructor that the codec can call. Add one without parameters.");
    }
    boolean couldTakeIt = !type.equals(shapes.root) && fixed.get(0).shape().immutable();
    return new Problem(
        field,
        "is final, so the codec cannot set it. Remove final"
            + (couldTakeIt
                ? ", or add a constructor whose parameters are the final fields, by name."
                : "."));
  }
}
