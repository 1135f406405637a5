"""The few SVG elements that both browsers and the printer draw alike."""


def document(width: int, height: int, *parts: str) -> str:
    size = f'width="{width}" height="{height}" viewBox="0 0 {width} {height}"'
    return f'<svg xmlns="http://www.w3.org/2000/svg" {size}>{"".join(parts)}</svg>\n'


def rect(x: float, y: float, width: float, height: float, fill: str, radius: float = 0) -> str:
    corners = f' rx="{radius:g}"' if radius else ""
    size = f'width="{width:g}" height="{height:g}"'
    return f'<rect x="{x:g}" y="{y:g}" {size}{corners} fill="{fill}"/>'


def disc(x: float, y: float, radius: float, fill: str) -> str:
    return f'<circle cx="{x:g}" cy="{y:g}" r="{radius:g}" fill="{fill}"/>'


def ring(x: float, y: float, radius: float, ink: str, width: float) -> str:
    stroke = f'fill="none" stroke="{ink}" stroke-width="{width:g}"'
    return f'<circle cx="{x:g}" cy="{y:g}" r="{radius:g}" {stroke}/>'


def shape(path: str, fill: str) -> str:
    return f'<path d="{path}" fill="{fill}"/>'


def line(path: str, ink: str, width: float, fill: str = "none") -> str:
    stroke = f'stroke="{ink}" stroke-width="{width:g}"'
    ends = 'stroke-linecap="round" stroke-linejoin="round"'
    return f'<path d="{path}" fill="{fill}" {stroke} {ends}/>'


def at(x: float, y: float, *parts: str, scale: float = 1, turn: float = 0) -> str:
    """Place parts that are drawn around their own origin."""
    moves = f"translate({x:g} {y:g})"
    moves += f" rotate({turn:g})" if turn else ""
    moves += f" scale({scale:g})" if scale != 1 else ""
    return f'<g transform="{moves}">{"".join(parts)}</g>'
