
/** What a view shows and acts on. The states are frozen copies, which a view may keep. */
export interface Scene extends GameFrame {
  /** An element that covers the page's canvas, for a renderer that brings its own. */
  readonly layer: HTMLElement;
  /** `player` is one of `localPlayers`. By default it is `me`, who in `steer`, `key` and `stick` is the control's owner. */
  send(input: $input, player?: PlayerId): void;
  request(request: $request, player?: PlayerId): void;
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
  /** For each effect that the rules emit, and for one that was wrongly predicted. */
  effect?(scene: Scene, effect: GameEffect): void;
  cancel?(scene: Scene, effect: GameEffect): void;
  privateMessage?(scene: Scene, message: $privateMessage): void;
}

/** Runs the game's page with `view`. The token goes to the server's authentication hook. */
export function start(view: View, settings?: { token?: JoinToken; server?: string }): Promise<void>;
