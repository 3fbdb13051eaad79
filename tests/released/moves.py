"""Playing through the public routes alone, which every release keeps."""


def step(site, people, path):
    """One move by whichever of `people` has one. Whether anyone had."""
    for person in people:
        view = site.call(person, path)
        if moves := view.get("moves"):
            site.call(person, f"{path}/moves", {"version": view["version"], "move": moves[-1]})
            return True
    return False


def hand_in(site, person, path):
    """Keeps what the sheet holds, and fills the rest with A."""
    draft = site.call(person, path)["sheet"]["draft"]
    site.call(person, f"{path}/hand-in", {"grid": [row.replace(".", "A") for row in draft]})
