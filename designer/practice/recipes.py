"""By age and level, the generator's family, difficulty and size of set that most often give it.

Written by `python -m bench.practice_recipes`.
"""

RECIPES = {
    9: {
        1: [
            ("rings", "easy", 3),
            ("stripes", "easy", 3),
            ("stripes", "hard", 3),
            ("symmetry", "easy", 3),
            ("tilings", "easy", 3),
            ("tilings", "medium", 3),
        ],
        2: [
            ("arithmetic", "easy", 3),
            ("arithmetic", "medium", 3),
            ("rings", "medium", 3),
            ("stripes", "medium", 3),
            ("swaps", "easy", 3),
            ("swaps", "hard", 3),
        ],
        3: [
            ("swaps", "medium", 3),
            ("symmetry", "medium", 3),
        ],
        4: [
            ("paths", "hard", 3),
            ("rings", "hard", 3),
        ],
        5: [
            ("paths", "medium", 3),
            ("symmetry", "hard", 3),
        ],
    },
    10: {
        1: [
            ("rings", "easy", 3),
            ("stripes", "easy", 3),
            ("stripes", "hard", 3),
            ("symmetry", "easy", 3),
            ("tilings", "easy", 3),
            ("tilings", "medium", 3),
        ],
        2: [
            ("arithmetic", "easy", 3),
            ("arithmetic", "medium", 3),
            ("rings", "medium", 3),
            ("stripes", "medium", 3),
            ("swaps", "easy", 3),
            ("swaps", "hard", 3),
        ],
        3: [
            ("swaps", "medium", 3),
            ("symmetry", "medium", 3),
        ],
        4: [
            ("paths", "hard", 3),
            ("rings", "hard", 3),
        ],
        5: [
            ("paths", "medium", 3),
            ("symmetry", "hard", 3),
        ],
    },
    12: {
        1: [
            ("rings", "easy", 3),
            ("stripes", "easy", 3),
            ("stripes", "hard", 3),
            ("tilings", "easy", 3),
            ("tilings", "hard", 3),
            ("tilings", "medium", 3),
        ],
        2: [
            ("paths", "medium", 3),
            ("rings", "medium", 3),
            ("stripes", "medium", 3),
            ("swaps", "easy", 3),
            ("swaps", "hard", 3),
            ("symmetry", "easy", 3),
        ],
        3: [
            ("rings", "hard", 3),
            ("swaps", "medium", 3),
            ("symmetry", "hard", 3),
            ("symmetry", "medium", 3),
        ],
        4: [
            ("rings", "hard", 3),
            ("swaps", "easy", 3),
            ("swaps", "medium", 3),
            ("symmetry", "easy", 3),
            ("symmetry", "hard", 3),
            ("symmetry", "medium", 3),
        ],
        5: [
            ("rings", "hard", 3),
            ("swaps", "easy", 3),
            ("swaps", "medium", 3),
            ("symmetry", "easy", 3),
            ("symmetry", "hard", 3),
            ("symmetry", "medium", 3),
        ],
    },
    14: {
        1: [
            ("rings", "easy", 3),
            ("stripes", "easy", 3),
            ("stripes", "hard", 3),
            ("tilings", "easy", 3),
            ("tilings", "hard", 3),
            ("tilings", "medium", 3),
        ],
        2: [
            ("paths", "medium", 3),
            ("rings", "medium", 3),
            ("stripes", "medium", 3),
            ("swaps", "easy", 3),
            ("swaps", "hard", 3),
            ("symmetry", "easy", 3),
        ],
        3: [
            ("rings", "hard", 3),
            ("swaps", "medium", 3),
            ("symmetry", "hard", 3),
            ("symmetry", "medium", 3),
        ],
        4: [
            ("rings", "hard", 3),
            ("swaps", "easy", 3),
            ("swaps", "medium", 3),
            ("symmetry", "easy", 3),
            ("symmetry", "hard", 3),
            ("symmetry", "medium", 3),
        ],
        5: [
            ("rings", "hard", 3),
            ("swaps", "easy", 3),
            ("swaps", "medium", 3),
            ("symmetry", "easy", 3),
            ("symmetry", "hard", 3),
            ("symmetry", "medium", 3),
        ],
    },
}
