import re

from playwright.sync_api import expect

from designer.plans.plan import Kind
from designer.plans.shipped import SHIPPED
from tests.browsers import look

STEPS = {slug: [step.kind for step in plan.as_plan().steps] for slug, plan in SHIPPED.items()}


def pages_in(pdf):
    return len(re.findall(rb"/Type\s*/Page\b", pdf))


def test_a_shipped_lesson_is_run_by_next_alone(site, screens):
    slug = max(STEPS, key=lambda slug: (Kind.EXIT_QUESTION in STEPS[slug], len(set(STEPS[slug]))))
    plan, demo = SHIPPED[slug].as_plan(), site.demo(3)
    teacher, phone = (
        screens.open(demo["teacher"]["link"]),
        screens.open(demo["students"][0]["link"], "phone"),
    )
    wall = teacher.context.new_page()
    wall.set_viewport_size({"width": 1280, "height": 720})
    wall.goto(f"/classes/{demo['class']}/projector/")
    teacher.get_by_role("link", name="Plans").click()
    look(teacher, "plans")
    teacher.get_by_role("link", name=plan.title).click()
    look(teacher, "plan")
    teacher.get_by_role("button", name="Add to their lessons").click()

    def press():
        """As a clicker does, agreeing to any question."""
        seen = teacher.locator("#go [name=seen]").input_value()
        teacher.wait_for_load_state()
        teacher.keyboard.press("PageDown")
        moved = teacher.locator(f"#go [name=seen]:not([value='{seen}']), #lesson, dialog[open]")
        moved.first.wait_for(state="attached")
        if teacher.locator("dialog[open]").count():
            teacher.locator("dialog[open] .primary").click()
        expect(teacher.locator(f"#go [name=seen][value='{seen}']")).to_have_count(0)
        expect(teacher.locator("#next[aria-disabled], #next:has-text('Scoring')")).to_have_count(0)
        teacher.locator("#next, #lesson").wait_for()

    for number, step in enumerate(plan.steps, 1):
        while not teacher.get_by_text(f"Step {number} of").count():
            press()
        if step.kind is Kind.ROUND:
            here = site.call(demo["students"][0], f"classes/{demo['class']}")["here"]
            expect(phone).to_have_url(re.compile(f"/rounds/{here}/"))  # The last had a sheet too.
            revealed = site.call(demo["students"][0], f"rounds/{here}")["sheet"]["revealed"]
            hidden = "a1" if revealed[0][0] == "." else "b1"  # One in each row may be given.
            cell = phone.locator(f"#sheet [data-cell={hidden}]")
            cell.tap()
            phone.locator("#ask").tap()
            expect(cell).to_have_class(re.compile("revealed"))
        elif step.kind is Kind.TOGETHER:
            expect(wall.get_by_role("grid")).to_be_visible()
        elif step.question:
            expect(wall.get_by_role("heading")).to_have_text(step.question)
        if step.kind is Kind.EXIT_QUESTION:
            phone.get_by_label("Your answer").fill("I tested a far corner.")
            look(phone, "exit-question")
            phone.get_by_role("button", name="Send").tap()
            for screen in (teacher, wall):
                expect(screen.get_by_text("1 has answered.")).to_be_visible()
            look(teacher, "lesson-remote")
            look(wall, "lesson-wall")
    while not teacher.get_by_text("That was the last step.").count():
        press()
    expect(wall.locator("#joining")).to_be_visible()


def test_a_teacher_writes_a_step_and_every_shipped_lesson_prints_on_a_page(site, screens):
    teacher = screens.open(site.demo(1)["teacher"]["link"])
    teacher.goto("/plans/new/")
    teacher.get_by_label("Title").fill("Rings")
    teacher.get_by_role("button", name="Go on to its steps").click()
    teacher.get_by_role("link", name="Round", exact=True).click()
    teacher.locator("#shelf button").first.click()
    teacher.get_by_label("Notes for the teacher").fill("Say: Is b2 an [A]?")
    look(teacher, "plan-step")
    teacher.get_by_role("button", name="Save the step").click()
    expect(teacher.locator(".timetable li")).to_contain_text("5-minute timer")
    look(teacher, "plan-edit")
    for slug in SHIPPED:
        teacher.goto(f"/plans/{slug}/")
        assert [pages_in(teacher.pdf(format=paper)) for paper in ("A4", "Letter")] == [1, 1], slug
