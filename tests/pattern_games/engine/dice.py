from random import Random


class Loaded(Random):
    """A die that shows the given numbers, and fails if it is thrown once more."""

    def __new__(cls, *numbers):
        return super().__new__(cls)

    def __init__(self, *numbers):
        super().__init__(0)
        self.numbers = list(numbers)

    def randint(self, low, high):
        return self.numbers.pop(0)


def send(game, state, seat, move, *, at=0.0, dice=()):
    return game.apply(state, seat, game.parse_move(move), at, Loaded(*dice)).state
