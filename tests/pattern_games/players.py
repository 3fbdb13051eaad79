"""Two people at a match in a browser: one with a finger, and one with a keyboard alone."""

from playwright.sync_api import expect

from tests.site import eventually

# Countdowns and announcements pass by themselves, so the page keeps a record of them.
RECORD = """() => {
  window.said = new Set();
  new MutationObserver(() => {
    const parts = document.querySelectorAll(".prompt p, button.foot, #announcements p");
    for (const part of parts) window.said.add(part.textContent);
  }).observe(document.body, { subtree: true, childList: true });
}"""


class Player:
    size = "laptop"

    def __init__(self, screens, person, match):
        self.site, self.person, self.path = screens.site, person, f"matches/{match['id']}"
        self.page = screens.open(person["link"], self.size)
        self.load()

    def load(self):
        self.page.goto(f"/{self.path}/")
        expect(self.page.locator(".prompt")).to_be_visible()
        self.page.evaluate(RECORD)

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

    def was_told(self, text):
        eventually(lambda: text in self.page.evaluate("[...window.said].join()"))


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
