import re
from zipfile import ZipFile

from tests.browsers import look


def test_a_teacher_prints_reports_and_downloads_the_data(site, screens):
    demo = site.demo(4, "--term")
    teacher = screens.open(demo["teacher"]["link"])
    teacher.goto(f"/classes/{demo['class']}/gradebook/")
    teacher.get_by_role("link", name="Raw data").click()
    look(teacher, "reports-data")
    teacher.get_by_label("Include written rules").check()
    with teacher.expect_download() as download:
        teacher.get_by_role("button", name="Download the data").click()
    with ZipFile(download.value.path()) as archive:
        assert len(archive.read("titles.csv").splitlines()) == 1 + 12

    teacher.get_by_role("link", name="Report", exact=True).click()
    look(teacher, "reports-class")
    teacher.get_by_role("link", name="A page for each student").click()
    look(teacher, "reports-students")
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", teacher.pdf(format=paper))) == 4
