"""Two people at a match in a browser: one with a finger, and one with a keyboard alone."""

from playwright.sync_api import expect


class Player:
    size = "laptop"

    def __init__(self, screens, person, match):
        self.site, self.person, self.path = screens.site, person, f"matches/{match['id']}"
        self.page = screens.open(person["link"], self.size)
        self.page.goto(f"/{self.path}/")
        self.prompt = self.page.locator(".prompt")
        expect(self.prompt).to_be_visible()

    def view(self):
        return self.site.call(self.person, self.path)

    def move(self, **move):
        """By the API, for a stretch of a match that shows nothing new."""
        body = {"version": self.view()["version"], "move": move}
        return self.site.call(self.person, f"{self.path}/moves", body)

    def cell(self, name):
        return self.page.locator(f'[data-cell="{name}"]')

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def heard(self, text):
        expect(self.page.locator("#announcements")).to_contain_text(text)


class Finger(Player):
    size = "phone"

    def press(self, name, key=None):
        self.button(name).tap()

    def point(self, cell):
        self.cell(cell).tap()


class Keyboard(Player):
    def press(self, name, key=None):
        """By its short cut if one is given, and otherwise by Tab and Enter."""
        expect(self.button(name)).to_be_enabled()
        if key:
            self._tab_to("[data-cell]:focus")
            self.page.keyboard.press(key)
        else:
            self._tab_to_button(name)
            self.page.keyboard.press("Enter")

    def point(self, cell):
        self._tab_to("[data-cell]:focus")
        here = self.page.evaluate("document.activeElement.dataset.cell")
        across, down = ord(cell[0]) - ord(here[0]), int(cell[1]) - int(here[1])
        keys = ["ArrowRight"] * across + ["ArrowLeft"] * -across
        for key in [*keys, *["ArrowDown"] * down, *["ArrowUp"] * -down, "Enter"]:
            self.page.keyboard.press(key)

    def _tab_to(self, selector):
        self._tab_until(self.page.locator(selector))

    def _tab_to_button(self, name):
        self._tab_until(self.button(name).and_(self.page.locator(":focus")))

    def _tab_until(self, focused):
        for _ in range(40):
            if focused.count():
                return
            self.page.keyboard.press("Tab")
        raise AssertionError(f"Tab never reaches {focused}.")


def start_match(screens, game, seats=2, **terms):
    """A new class, and a match between its first students."""
    demo = screens.site.demo(seats + 1)
    players = [student["id"] for student in demo["students"][:seats]]
    body = {"game": game, "players": players, "first": 0, **terms}
    return demo, screens.site.call(demo["teacher"], f"classes/{demo['class']}/matches", body)


def open_projector(screens, demo, match):
    page = screens.open(demo["teacher"]["link"], "projector")
    page.goto(f"/matches/{match['id']}/projector/")
    expect(page.locator(".prompt")).to_be_visible()
    return page
