from playwright.sync_api import expect

from tests.browsers import look


def test_the_guide_reads_on_a_phone(site, screens):
    teacher = screens.open(site.demo(1)["teacher"]["link"], "phone")
    teacher.goto("/classes/")
    teacher.get_by_role("link", name="Guide", exact=True).click()
    look(teacher, "guide")
    teacher.locator("article a[href='/guide/rules/']").first.click()
    teacher.locator("article a[href='#dominoes']").first.click()
    expect(teacher.locator("#dominoes")).to_be_in_viewport()
    look(teacher, "guide-rules")
