/** Pictures of pieces that are in the air, above every view. */

import { render } from "preact";
import type { Module, Piece } from "../protocol";
import { PieceFace } from "./Face";
import { bodyOf, sizeOf } from "./plan";
import type { Pose } from "./surface";

export class Ghost {
  readonly element = document.createElement("div");
  private readonly width: number;

  constructor(
    module: Module,
    piece: Piece,
    public pose: Pose,
    home: Element,
  ) {
    const { width, height } = sizeOf(bodyOf(module, piece));
    // It is drawn large and scaled down, so that it stays sharp as it grows.
    this.width = Math.max(pose.width, 120);
    this.element.className = "ghost";
    this.element.ariaHidden = "true";
    this.element.style.width = `${this.width}px`;
    this.element.style.height = `${(this.width * height) / width}px`;
    render(<PieceFace module={module} piece={piece} />, this.element);
    this.place(pose);
    (home.closest("dialog") ?? document.body).append(this.element);
  }

  place(pose: Pose) {
    this.pose = pose;
    this.element.style.transform = this.transform(pose);
  }

  /** Flies to a pose, and is then removed. */
  fly(to: Pose, timing: KeyframeAnimationOptions, fade: boolean) {
    const from = { transform: this.transform(this.pose) };
    const end = { transform: this.transform(to), opacity: fade ? 0 : 1 };
    const flight = this.element.animate([from, { opacity: 1, offset: 0.7 }, end], timing);
    flight.onfinish = flight.oncancel = () => this.remove();
  }

  remove() {
    render(null, this.element);
    this.element.remove();
  }

  private transform({ x, y, width, rotation }: Pose): string {
    const centred = `translate(${x}px, ${y}px) translate(-50%, -50%)`;
    return `${centred} rotate(${rotation}deg) scale(${width / this.width})`;
  }
}
