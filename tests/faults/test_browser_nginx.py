"""The shipped nginx configuration, with TLS, in front of the shared mode."""

import time
from contextlib import contextmanager
from urllib.parse import urlsplit

import httpx
import pytest
import redis
from playwright.sync_api import expect
from websockets.sync import client

from tests.faults.lessons import Lesson
from tests.faults.nginx import Nginx
from tests.lti.platform import INSTRUCTOR
from tests.lti.real_site import course_page, platform_for
from tests.site import NO_REUSE, eventually
from tests.sockets import Socket

pytestmark = pytest.mark.processes

# Past the Redis client's 5 s, presence's 25, a ping's 20 and its answer's 20, and nginx's 45.
IDLE_SECONDS = 47


@pytest.fixture(scope="module")
def nginx(school, tmp_path_factory):
    proxy = Nginx(tmp_path_factory.mktemp("nginx"))
    with school.new_web(
        PATTERNROOM_URL=proxy.url,
        SSL_CERT_FILE=str(proxy.certificate),
        DJANGO_SETTINGS_MODULE="tests.faults.without_heartbeat",
    ) as proxy.web:
        proxy.start(proxy.web)
        proxy.http = httpx.Client(
            base_url=proxy.url, verify=proxy.trust, timeout=30, trust_env=False, limits=NO_REUSE
        )
        yield proxy
        proxy.stop()


@contextmanager
def impatient_services(school):
    """PostgreSQL and Redis hang up on idle clients, as hosted ones do."""
    with redis.Redis.from_url(school.redis.url) as server:
        school.configure("idle_session_timeout", "'10s'")
        server.config_set("timeout", 10)
        yield
        school.configure("idle_session_timeout")
        server.config_set("timeout", 0)


@pytest.fixture(scope="module", autouse=True)
def idle(school, nginx):
    """A socket that says and hears nothing while the other tests run."""
    lesson = Lesson(school)
    with (
        impatient_services(school),
        client.connect(
            f"wss://127.0.0.1:{nginx.port}/ws/v1/{lesson.path}",
            additional_headers={"Authorization": f"Bearer {lesson.students[0]['token']}"},
            ssl=nginx.trust,
            proxy=None,
            ping_interval=None,
        ) as connection,
    ):
        yield lesson, Socket(connection), time.monotonic()


@pytest.mark.browser
def test_a_student_plays_over_tls_and_a_socket(school, nginx, browser):
    lesson = Lesson(school)
    ada = lesson.students[0]
    with browser.new_context(base_url=nginx.url, ignore_https_errors=True) as context:
        page, heard = context.new_page(), []
        page.on("websocket", lambda socket: socket.on("framereceived", lambda f: heard.append(f)))
        page.goto(urlsplit(ada["link"])._replace(scheme="", netloc="").geturl())
        page.goto(f"/{lesson.path}/")
        page.locator("#sheet [data-cell=b1]").click()
        page.locator("#ask").click()
        expect(page.locator("#sheet [data-cell=b1]")).to_contain_class("revealed")
        lesson.acknowledged[ada["id"]].add("b1")
        lesson.finish()
        expect(page.locator("#headline")).to_contain_text("35")
        assert any('"scored"' in frame for frame in heard)
        cookies = {cookie["name"]: cookie["secure"] for cookie in context.cookies()}
        assert cookies == {"sessionid": True, "csrftoken": True, "django_language": True}


@pytest.mark.browser
def test_a_launch_over_tls_keeps_its_cookie_on_the_way_from_another_site(nginx, browser):
    with (
        platform_for(nginx.web, nginx.url) as platform,
        browser.new_context(ignore_https_errors=True) as context,
    ):
        page, rivera = context.new_page(), platform.enrol("Ms Rivera", roles=(INSTRUCTOR,))
        page.goto(course_page(platform, rivera))
        with context.expect_page() as opened:
            page.frame_locator("iframe").get_by_text("Open in a new window").click()
        expect(opened.value.get_by_text("opens the class Maths 7B")).to_be_visible()
        (state,) = (each for each in context.cookies() if each["name"].startswith("lti1p3"))
        assert (state["sameSite"], state["secure"]) == ("None", True)


def test_plain_http_is_sent_to_https_and_told_to_stay_there(nginx):
    answer = nginx.http.get(f"http://127.0.0.1:{nginx.plain_port}/sign-in/")
    assert (answer.status_code, answer.headers["Location"]) == (301, "https://127.0.0.1/sign-in/")
    assert "max-age=31536000" in nginx.http.get("/sign-in/").headers["Strict-Transport-Security"]


def test_a_form_is_accepted_from_the_public_address_alone(nginx):
    nginx.http.get("/")
    form = {"code": "NOSUCH", "csrfmiddlewaretoken": nginx.http.cookies["csrftoken"]}
    assert nginx.http.post("/", data=form, headers={"Origin": nginx.url}).status_code == 400
    other = {"Origin": "https://elsewhere.example"}
    assert nginx.http.post("/", data=form, headers=other).status_code == 403


def test_a_large_upload_gets_the_sites_own_refusal(nginx):
    answer = nginx.http.post("/", files={"file": b"x" * 9 * 2**20})
    assert (answer.status_code, "8 MB" in answer.text) == (413, True)


def test_no_log_holds_a_sign_in_secret(nginx):
    for door in ("link", "seat", "join"):
        address = f"/{door}/OURSECRET/?pass=OURSECRET"
        nginx.http.get(address)
        nginx.http.post(address, headers={"Referer": f"https://elsewhere.example{address}"})
        nginx.http.get("/sign-in/", headers={"Referer": nginx.url + address})
        nginx.http.get(f"http://127.0.0.1:{nginx.plain_port}{address}")
    nginx.http.get("/the-end/")
    eventually(lambda: "/the-end/" in nginx.logs())
    for log in (nginx.logs(), nginx.web.log.read_text()):
        assert "/seat/[hidden]/" in log
        assert "OURSECRET" not in log


def test_check_deploy_and_doctor_find_nothing(nginx):
    nginx.web.command("check", "--deploy", "--fail-level", "WARNING")
    assert "serves pages and sockets" in nginx.web.command("doctor", "--wait", 60).stdout


@pytest.mark.parametrize(
    ("line", "finding"),
    [
        ("proxy_set_header Upgrade $http_upgrade;", "passes no sockets on"),
        ("proxy_set_header X-Forwarded-Proto $scheme;", "redirects to itself"),
        ("proxy_set_header Host $http_host;", "passes Host on"),
    ],
)
def test_doctor_names_what_a_proxy_leaves_out(school, nginx, tmp_path, line, finding):
    faulty = Nginx(tmp_path)
    faulty.start(nginx.web, without=line)
    try:
        web = school.new_web(PATTERNROOM_URL=faulty.url, SSL_CERT_FILE=str(faulty.certificate))
        assert finding in web.command("doctor", check=False).stdout
    finally:
        faulty.stop()


def test_a_socket_left_idle_past_every_timeout_still_hears_and_acts(idle):
    lesson, socket, since = idle
    time.sleep(max(0, since + IDLE_SECONDS - time.monotonic()))
    ada = lesson.students[0]
    assert socket.ask("ask", cells=["a1"])["view"]["sheet"]["revealed"][0] == "A....."
    lesson.acknowledged[ada["id"]].add("a1")
    lesson.finish()
    assert socket.view(lambda view: view["status"] == "scored")["score"] == 35
