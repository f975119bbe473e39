package dev.tactus.check.internal;

import dev.tactus.fingerprint.internal.Call;
import dev.tactus.fingerprint.internal.Call.Dispatch;
import dev.tactus.fingerprint.internal.ClassFiles;
import dev.tactus.fingerprint.internal.Reach.Site;
import dev.tactus.fingerprint.internal.Routine;
import dev.tactus.fingerprint.internal.Rules;
import dev.tactus.fingerprint.internal.Text;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;

/** Refuses every use of the JDK that is not on the {@link AllowList}, and code that is unseen. */
final class LibraryUse implements Inspector {
  private static final Set<String> BOOTSTRAPS =
      Set.of(
          "java/lang/invoke/LambdaMetafactory",
          "java/lang/invoke/StringConcatFactory",
          "java/lang/runtime/ObjectMethods",
          "java/lang/runtime/SwitchBootstraps");
  private static final Set<String> HASHES = Set.of("hashCode", "hash", "deepHashCode");

  private final Rules rules;
  private final ClassFiles classes;

  LibraryUse(Rules rules) {
    this.rules = rules;
    classes = rules.classes();
  }

  @Override
  public Optional<String> inspect(Site site) {
    Call call = Call.of(site.instruction());
    if (call != null) {
      return isHarmless(call, site) ? Optional.empty() : inspect(call);
    } else if (site.instruction() instanceof FieldInsnNode field
        && ClassFiles.isJdk(field.owner)
        && !AllowList.allows(field.owner, field.name, field.desc)) {
      return Optional.of(Advice.forMember(field.owner, field.name, field.desc));
    } else if (site.instruction() instanceof InvokeDynamicInsnNode dynamic
        && !BOOTSTRAPS.contains(dynamic.bsm.getOwner())) {
      return Optional.of(Advice.forMember(dynamic.bsm.getOwner(), dynamic.bsm.getName(), ""));
    }
    return Optional.empty();
  }

  private boolean isHarmless(Call call, Site site) {
    // A hash may place an entry in a LinkedHashMap, whose order does not depend on it.
    return (HASHES.contains(call.name()) && site.routine().is("hashCode"))
        || call.isToString()
        || (call.name().equals("desiredAssertionStatus") && site.routine().is("<clinit>"))
        || (call.name().equals("<init>")
            && classes.ancestors(call.owner()).contains("java/lang/Throwable"))
        || (call.descriptor().endsWith(")Ljava/lang/String;")
            && Text.isOnlyForMessage(site, rules.reach()));
  }

  private Optional<String> inspect(Call call) {
    String member = Names.member(call.owner(), call.name());
    if (classes.isMissing(call.owner())) {
      return Optional.of(member + " is not on the class path, so it cannot be checked. Add it.");
    }
    Routine own = classes.resolve(call.owner(), call.name(), call.descriptor());
    if (own != null && own.has(Opcodes.ACC_NATIVE)) {
      return Optional.of(member + " is native, so it cannot be checked. Write it in Java.");
    }
    boolean isOwn = !call.name().equals("hashCode") && (own != null || isDeclaredByTactus(call));
    return isOwn || isListed(call)
        ? Optional.empty()
        : Optional.of(Advice.forMember(call.owner(), call.name(), call.descriptor()));
  }

  private boolean isDeclaredByTactus(Call call) {
    for (String ancestor : classes.ancestors(call.owner())) {
      if (!ClassFiles.isJdk(ancestor) && classes.find(ancestor) == null) {
        Class<?> type = classes.platformClass(ancestor);
        if (type == null
            || call.name().equals("<init>")
            || Arrays.stream(type.getDeclaredMethods())
                .anyMatch(method -> method.getName().equals(call.name()))) {
          return true;
        }
      }
    }
    return false;
  }

  // The suite calls a method through the type that declares it, on every class that rules can make.
  private boolean isListed(Call call) {
    boolean inherited =
        call.dispatch() != Dispatch.STATIC
            && !call.name().equals("<init>")
            && !(call.name().equals("clone") && ClassFiles.isJdk(call.owner()));
    return (inherited ? classes.ancestors(call.owner()) : List.of(call.owner()))
        .stream().anyMatch(owner -> AllowList.allows(owner, call.name(), call.descriptor()));
  }
}
