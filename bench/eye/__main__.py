"""Shows the eye parts of sketches, and corrects its guesses at the rest."""

import argparse
from random import Random

import numpy as np

from bench.eye.sketches import sketch
from designer.rules.grid import CELLS
from designer.solver import eye
from designer.solver.clues import Flags, Floats, Ints
from designer.solver.ideas.symmetries import PLACE

SKETCHES = {2: 40_000, 3: 55_000, 4: 70_000, 5: 6_000, 6: 5_000}  # by size of set
STYLE_WEIGHTS = (58, 22, 6, 5, 3, 3, 3)
WIDTH = 192
BATCH = 512
RATE, MOMENTUM, DECAY = 0.012, 0.95, 0.01


def sketchbook(rng: Random, symbols: int) -> tuple[Ints, Ints]:
    styles = rng.choices(range(len(eye.STYLES)), STYLE_WEIGHTS, k=SKETCHES[symbols])
    grids = [sketch(rng, symbols, eye.STYLES[style] if style else PLACE) for style in styles]
    return np.array(grids, dtype=np.uint8), np.array(styles)


def peep(rng: np.random.Generator, styles: Ints) -> Flags:
    """Which cells of each sketch are shown. A cell shows its mirror images too."""
    shown = rng.random((len(styles), CELLS)) < rng.uniform(0, 0.85, (len(styles), 1))
    return np.take_along_axis(shown, eye.STYLES[styles], axis=1)


def corrections(
    weights: eye.Weights, grids: Ints, known: Flags, styles: Ints, symbols: int
) -> tuple[float, dict[str, Floats]]:
    """The mean surprise at a hidden cell, in bits, and its gradient."""
    truth = grids == np.arange(symbols)[:, None, None]
    seen = eye.sights(truth & known, known, styles, symbols).reshape(-1, eye.INPUTS)
    _, *inner, logits = eye.layers(weights, seen)
    odds = np.exp(logits).reshape(truth.shape)
    guess = odds / odds.sum(axis=0)
    share = (~known / (~known).sum()).astype(np.float32)
    blame = ((guess - truth) * share).reshape(-1, CELLS)
    gradients = {"last": inner[-1].T @ blame}
    blame = blame @ weights["last"].T
    for depth, name in reversed(list(enumerate(eye.MIDDLE))):
        own = blame * (inner[depth + 1] > inner[depth])
        gradients[name] = inner[depth].T @ own
        blame += own @ weights[name].T
    gradients["first"] = seen.T @ (blame * (inner[0] > 0))
    return -float((np.log2((guess * truth).sum(axis=0)) * share).sum()), gradients


def evened(step: Floats) -> Floats:
    """With its singular values brought near to 1, as the Muon optimiser does. It learns faster."""
    if step.shape[0] > step.shape[1]:
        return evened(step.T).T
    even: Floats = step / (np.linalg.norm(step) + 1e-12)
    for _ in range(5):
        square = even @ even.T
        even = 3.4445 * even + (2.0315 * square @ square - 4.775 * square) @ even
    return even


def untaught(rng: np.random.Generator) -> dict[str, Floats]:
    shapes = {"first": (eye.INPUTS, WIDTH), "last": (WIDTH, CELLS)}
    shapes |= dict.fromkeys(eye.MIDDLE, (WIDTH, WIDTH))
    return {name: rng.normal(0, 0.05, shape).astype(np.float32) for name, shape in shapes.items()}


def teach(steps: int) -> eye.Weights:
    rng = np.random.default_rng(0)
    books = {symbols: sketchbook(Random(symbols), symbols) for symbols in SKETCHES}
    weights = untaught(rng)
    drift = {name: np.zeros_like(each) for name, each in weights.items()}
    often = np.array(list(SKETCHES.values())) / sum(SKETCHES.values())
    surprises = []
    for step, symbols in enumerate(rng.choice(list(SKETCHES), steps, p=often).tolist()):
        batch = rng.integers(SKETCHES[symbols], size=BATCH)
        grids, styles = (each[batch] for each in books[symbols])
        surprise, gradients = corrections(weights, grids, peep(rng, styles), styles, symbols)
        rate = RATE * min(1, (step + 1) / 50, 1.3 * (1 - step / steps))
        for name, gradient in gradients.items():
            drift[name] = MOMENTUM * drift[name] + gradient
            nudge = evened(gradient + MOMENTUM * drift[name]) * (0.3 if name == "last" else 1)
            weights[name] -= rate * (nudge + DECAY * weights[name])
        surprises.append(surprise)
        if step % 500 == 499:
            print(f"step {step + 1}: {np.mean(surprises[-500:]):.3f} bits a cell", flush=True)
    return weights


def main() -> None:
    parser = argparse.ArgumentParser(description="Teach the eye, and store what it has learned.")
    parser.add_argument("--steps", type=int, default=8_000)
    learned = teach(parser.parse_args().steps)
    first, second, third, last = (
        learned[name].astype(np.float16) for name in ("first", *eye.MIDDLE, "last")
    )
    np.savez_compressed(eye.FILE, first=first, second=second, third=third, last=last)


if __name__ == "__main__":
    main()
