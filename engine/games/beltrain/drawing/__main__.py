from pathlib import Path

from tapete.engine.games.beltrain.drawing import pictures

for name, picture in pictures().items():
    (Path(__file__).parents[1] / "art" / f"{name}.svg").write_text(picture, newline="\n")
