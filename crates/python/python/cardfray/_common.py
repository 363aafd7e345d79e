"""What the environments share."""

import numpy as np

RENDER_MODES = ["ansi", "human"]


def check_render_mode(mode: str | None) -> str | None:
    if mode is not None and mode not in RENDER_MODES:
        raise ValueError(f"render_mode is one of {RENDER_MODES} or None, not {mode!r}")
    return mode


def rendered(text: str, mode: str | None) -> str | None:
    """Prints the text for a human, and otherwise returns it."""
    if mode != "human":
        return text
    print(text, end="\n\n")
    return None


def draw_seed(rng: np.random.Generator) -> int:
    return int(rng.bit_generator.random_raw())
