package dev.tactus.bindings;

import static java.util.stream.Collectors.joining;

import dev.tactus.engine.codec.spi.schema.Layout;
import dev.tactus.engine.codec.spi.schema.Layout.Kind;

/** The text of {@code game.d.ts}. */
final class Declarations {
  private static final String PAGE =
      """

      /** A seat. */
      export type PlayerId = number;

      /** What a view shows and acts on. The states are frozen copies, which a view may keep. */
      export interface Scene {
        /** The state a tick before `current`. */
        readonly previous: %1$s;
        /** The newest state, which is predicted unless the game turns prediction off. */
        readonly current: %1$s;
        /** Where this moment lies, from 0 at `previous` to 1 at `current`. */
        readonly alpha: number;
        /** The room's clock in ticks. It runs on while the game sleeps. */
        readonly time: number;
        /** This page's seat, or null for a spectator and in a replay. */
        readonly me: PlayerId | null;
        /** An element that covers the page's canvas, for a renderer that brings its own. */
        readonly layer: HTMLElement;
        lerp(previous: number, current: number): number;
        send(input: %2$s): void;
        request(request: %3$s): void;
        toast(text: string): void;
      }

      export interface View {
        /** Draws one animation frame. `context` is cleared, and scaled to the game's units. */
        draw(scene: Scene, context: CanvasRenderingContext2D): void;
        /** The direction held with the arrow keys, WASD or the joystick: -1, 0 or 1 each. */
        steer?(scene: Scene, dx: number, dy: number): void;
        key?(scene: Scene, code: string, down: boolean): void;
        pointer?(
          scene: Scene,
          pointer: {
            action: 'DOWN' | 'DRAG' | 'HOVER' | 'UP' | 'CANCEL';
            x: number;
            y: number;
            button: 'NONE' | 'LEFT' | 'RIGHT' | 'MIDDLE' | 'BACK' | 'FORWARD';
            finger: number;
          },
        ): void;
        /** Returns whether the view used the wheel. If not, the page scrolls. */
        wheel?(scene: Scene, x: number, y: number, notches: number): boolean;
        /** A gamepad's left stick is 0, and its right one 1. */
        stick?(scene: Scene, stick: number, x: number, y: number): void;
        /** A player's CSS colour, in the panel and on the cards. */
        color?(scene: Scene, player: PlayerId): string;
        /** What shows beside a player's name there. */
        score?(scene: Scene, player: PlayerId): string | number;
        /** Says why a finished match ended. */
        ending?(scene: Scene): string;
        privateMessage?(scene: Scene, message: %4$s): void;
      }

      /** Runs the game's page with `view`. The token goes to the server's authentication hook. */
      export function start(view: View, settings?: { token?: string }): Promise<void>;
      """;

  private final ScriptTypes types;

  private Declarations(ScriptTypes types) {
    this.types = types;
  }

  static String of(ScriptTypes types) {
    var source = new Declarations(types);
    var text = new StringBuilder(ScriptTypes.NOTICE);
    for (Layout type : types.declared) {
      text.append("\nexport type %s = %s;\n".formatted(types.name(type), source.definition(type)));
      if (types.isSent(type) && type.kind != Kind.ENUM) {
        text.append(
            "export const %s: %s;\n".formatted(types.name(type), source.constructors(type)));
      }
    }
    return text
        + PAGE.formatted(
            source.root("state"),
            source.root("input"),
            source.root("request"),
            source.root("privateMessage"));
  }

  private String root(String role) {
    Layout type = types.roots.get(role);
    return type == null ? "never" : reference(type);
  }

  private String definition(Layout type) {
    return switch (type.kind) {
      case ENUM ->
          type.members.isEmpty()
              ? "never"
              : type.members.stream().map(name -> "'" + name + "'").collect(joining(" | "));
      case SEALED, OPEN ->
          type.parts.isEmpty()
              ? "never"
              : type.parts.stream().map(this::variant).collect(joining(" | "));
      default -> object(type);
    };
  }

  private String variant(Layout type) {
    String tag = type.name.substring(type.name.lastIndexOf('.') + 1);
    return "({ readonly $type: '%s' } & %s)"
        .formatted(tag, type.kind == Kind.ENUM ? object(type) : reference(type));
  }

  private String object(Layout type) {
    return ScriptTypes.fields(type).entrySet().stream()
        .filter(field -> field.getValue().kind != Kind.RANDOM)
        .map(
            field ->
                "  readonly "
                    + ScriptTypes.key(field.getKey())
                    + ": "
                    + reference(field.getValue())
                    + ";\n")
        .collect(joining("", "{\n", "}"));
  }

  private String reference(Layout type) {
    return switch (type.kind) {
      case BOOLEAN -> "boolean";
      case BYTE, SHORT, INT, FLOAT, DOUBLE -> "number";
      case LONG -> "bigint";
      case CHAR, STRING -> "string";
      case PLAYER -> "PlayerId";
      case RANDOM -> "undefined";
      case NULLABLE -> "(" + reference(type.parts.get(0)) + " | null)";
      case ARRAY, LIST, SET -> "ReadonlyArray<" + reference(type.parts.get(0)) + ">";
      case MAP ->
          type.parts.stream().map(this::reference).collect(joining(", ", "ReadonlyMap<", ">"));
      case ANY -> "unknown";
      case ENUM, SEALED, OPEN, RECORD, CLASS -> types.name(type);
    };
  }

  private String constructors(Layout type) {
    String result = types.name(type);
    return type.kind != Kind.SEALED
        ? parameters(type) + " => " + result
        : ScriptTypes.fields(type).entrySet().stream()
            .map(it -> "  " + it.getKey() + parameters(it.getValue()) + ": " + result + ";\n")
            .collect(joining("", "{\n", "}"));
  }

  private String parameters(Layout type) {
    return ScriptTypes.fields(type).entrySet().stream()
        .map(field -> ScriptTypes.parameter(field.getKey()) + ": " + reference(field.getValue()))
        .collect(joining(", ", "(", ")"));
  }
}
