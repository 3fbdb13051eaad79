"""A learning platform on loopback. The protocol is lti1p3platform's; this gives it a course,
serves it, and makes it misbehave."""

import json
import re
import threading
from dataclasses import dataclass, field
from datetime import datetime
from functools import cache
from html import escape
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit
from uuid import uuid4

from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import rsa
from lti1p3platform.exceptions import LineItemNotFoundException
from lti1p3platform.ltiplatform import LTI1P3PlatformConfAbstract
from lti1p3platform.membership import Context
from lti1p3platform.message_launch import LTIAdvantageMessageLaunchAbstract
from lti1p3platform.oidc_login import OIDCLoginAbstract
from lti1p3platform.registration import Registration
from lti1p3platform.request import Request
from lti1p3platform.response import generate_next_link
from lti1p3platform.score import UpdateScoreStatus
from lti1p3platform.service_connector import AssignmentsGradesService, NamesRoleProvisioningService

ROLE = "http://purl.imsglobal.org/vocab/lis/v2/"
INSTRUCTOR, LEARNER = f"{ROLE}membership#Instructor", f"{ROLE}membership#Learner"
CLAIM = "https://purl.imsglobal.org/spec/lti/claim/"
TOOL = "https://purl.imsglobal.org/spec/lti-tool-configuration"
ABOUT = "https://purl.imsglobal.org/spec/lti-platform-configuration"


@cache
def key(name):
    return rsa.generate_private_key(public_exponent=65537, key_size=2048)


def public_pem(name):
    public = key(name).public_key()
    form = serialization.PublicFormat.SubjectPublicKeyInfo
    return public.public_bytes(serialization.Encoding.PEM, form).decode()


@dataclass
class Someone:
    subject: str
    name: str = ""
    roles: tuple = (LEARNER,)
    listed: dict = field(default_factory=dict)  # What else the course's list says.
    email: str = ""


@dataclass
class Click:
    """On a link in a course. The rest spoils the launch, or makes it another product's."""

    person: Someone
    course: str = "course-1"
    choosing: bool = False
    custom: dict = field(default_factory=dict)
    column: str | None = None
    claims: dict = field(default_factory=dict)
    lasts: int = 300
    forged: bool = False


class _Registration(Registration):
    def get_kid(self):
        return self.get_jwks()[0]["kid"]


class _Request(Request):
    def build_metadata(self, request):
        return request


class _Login(OIDCLoginAbstract):
    def set_lti_message_hint(self, hint):
        self._lti_message_hint = hint

    def get_redirect(self, url):
        return url


class _Launch(LTIAdvantageMessageLaunchAbstract):
    def render_launch_form(self, launch_data, **_):
        return launch_data


class _Members(NamesRoleProvisioningService):
    def get_context_by_id(self):
        return Context("course-1", "7B", "Maths 7B")

    def get_member_data_page(self, page=1, limit=None, **_):
        people, end = self.platform_config.people, page * limit
        content = [
            {"user_id": each.subject, "roles": each.roles, "name": each.name or None} | each.listed
            for each in people[end - limit : end]
        ]
        return {"content": content, "has_next": end < len(people)}


class _Grades(AssignmentsGradesService):
    def find_lineitems(self, page=1, limit=None, **_):
        columns, end = list(self.platform_config.columns.values()), page * limit
        return {"content": columns[end - limit : end], "has_next": end < len(columns)}

    def create_lineitem(self, creation_data):
        return self.platform_config.add_column(creation_data)

    def update_score(self, line_item_id, score):
        """As strict as Moodle."""
        platform = self.platform_config
        if line_item_id not in platform.columns:
            raise LineItemNotFoundException
        if score["userId"] not in {each.subject for each in platform.people}:
            return UpdateScoreStatus.NOTAPPLIED
        last = platform.scores.get((line_item_id, score["userId"]))
        if last and _second_of(score) <= _second_of(last):
            return UpdateScoreStatus.OLD_TIMESTAMP
        platform.scores[line_item_id, score["userId"]] = score
        return UpdateScoreStatus.SUCCESS

    find_lineitem = update_lineitem = delete_lineitem = get_results = None


def _second_of(score):
    assert re.fullmatch(r"[\d-]+T[\d:]+\.\d{3}\+00:00", score["timestamp"])
    return int(datetime.fromisoformat(score["timestamp"]).timestamp())


class Platform(LTI1P3PlatformConfAbstract):
    def init_platform_config(self, *, site, issuer=None, client_id="client-1", keys="first"):
        self.server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self.server.platform = self
        self.url = self.services = f"http://127.0.0.1:{self.server.server_port}"
        self.site, self.issuer, self.client_id = site, issuer or self.url, client_id
        self.deployment, self.page_size, self.makes_columns = "1", 50, True
        self.people, self.columns, self.scores, self.links = [], {}, {}, []
        self.clicks, self.heard, self.faults, self.registered = {}, [], {}, None
        self.closing = threading.Event()
        self._registration = _Registration().set_iss(self.issuer).set_client_id(client_id)
        self._registration.set_oidc_login_url(f"{site}/lti/login/")
        self._registration.set_launch_url(f"{site}/lti/launch/")
        self._registration.set_deeplink_launch_url(f"{site}/lti/launch/?choose=1")
        self._registration.set_tool_key_set_url(f"{site}/lti/jwks/")
        self.use_keys(keys)
        threading.Thread(target=self.server.serve_forever, args=(0.01,), daemon=True).start()

    def get_registration_by_params(self, **_):
        return self._registration

    def use_keys(self, name):
        self.keys = name
        self._registration.set_platform_private_key(key(name))
        self._registration.set_platform_public_key(public_pem(name))

    def close(self):
        if not self.closing.is_set():
            self.closing.set()
            self.server.shutdown()
            self.server.server_close()

    @property
    def flags(self):
        values = {"issuer": self.issuer, "client-id": self.client_id, "deployment": self.deployment}
        values |= {f"{name}-url": f"{self.url}/{name}" for name in ("auth", "token", "jwks")}
        return [word for name, value in values.items() for word in (f"--{name}", value)]

    def enrol(self, *names, **about):
        added = [
            Someone(f"user-{len(self.people) + at}", name, **about) for at, name in enumerate(names)
        ]
        self.people += added
        return added[0] if len(added) == 1 else added

    def add_column(self, column):
        number = str(len(self.heard) + len(self.columns))
        self.columns[number] = column | {"id": f"{self.services}/columns/{number}?type_id=1"}
        return self.columns[number]

    def grades(self, label):
        """By name. None is a grade that was cleared."""
        (number,) = (number for number, each in self.columns.items() if each["label"] == label)
        names = {each.subject: each.name for each in self.people}
        return {
            names.get(subject, subject): score.get("scoreGiven")
            for (column, subject), score in self.scores.items()
            if column == number
        }

    def asked(self, part):
        return sum(part in path for path in self.heard)

    def login_url(self, click):
        self.clicks[hint := uuid4().hex] = click
        self._registration.set_deployment_id(self.deployment)
        login = _Login(None, self)
        login.set_lti_message_hint(hint)
        if click.choosing:
            login.set_deeplinking_launch_url()
        return login.initiate_login(click.person.subject)

    def launch_form(self, query):
        """The hint works once, as in Canvas and Moodle."""
        click = self.clicks.pop(query["lti_message_hint"])
        launch = _Launch(_Request({"get_data": query}), self)
        person = click.person
        launch.set_user_data(person.subject, list(person.roles), person.name, person.email)
        launch.set_resource_link_claim("link-1")
        launch.set_launch_context_claim(click.course, context_title="Maths 7B")
        launch.set_custom_parameters_claim(click.custom)
        launch.set_nrps(f"{self.services}/members")
        launch.set_ags(f"{self.services}/columns", click.column, self.makes_columns)
        launch.set_id_token_expiration(click.lasts)
        launch.set_extra_claims(click.claims)
        if click.choosing:
            launch.set_dl(f"{self.url}/chosen", extra_data="opaque")
        self._registration.set_platform_private_key(key("forger" if click.forged else self.keys))
        try:
            return launch.lti_launch()
        finally:
            self._registration.set_platform_private_key(key(self.keys))

    def take_choice(self, answer):
        for link in self.validate_deeplinking_resp({"JWT": answer}):
            column = link.get("lineItem") and self.add_column(link["lineItem"])["id"]
            self.links.append(link | {"column": column})
        return self.links[-1]

    def answer(self, method, path, query, headers, body):
        """The status, the body and further headers."""
        form = dict(parse_qsl(body))
        match path.strip("/").split("/"):
            case ["course"]:
                return 200, _page(query["login"], target=query["target"])
            case ["registering"]:
                listen = "<script>onmessage = ({data}) => document.title = data.subject</script>"
                return 200, f'{listen}<iframe src="{escape(query["address"])}"></iframe>'
            case ["auth"]:
                fields = self.launch_form(query)
                return 200, _form(fields.pop("launch_url"), fields)
            case ["chosen"]:
                return 200, f"<p>Added {escape(self.take_choice(form['JWT'])['title'])}</p>"
            case ["jwks"]:
                return 200, self.get_jwks()
            case ["token"]:
                return 200, self.get_access_token(form)
            case ["configuration"]:
                return 200, self.configuration()
            case ["register"]:
                if headers["Authorization"] != "Bearer let-me-in":
                    return 401, "missing_registration_token"
                self.registered = json.loads(body)
                return 200, {"client_id": self.client_id, TOOL: {"deployment_id": 1}}
        paging = {"page": int(query.get("page", 1)), "limit": self.page_size}
        data = json.loads(body) if body else None
        request = _Request({"method": method, "headers": headers, "get_data": paging, "json": data})
        members = _Members(request, self, f"{self.services}/members")
        grades = _Grades(request, self, f"{self.services}/columns", None, self.makes_columns)
        match path.strip("/").split("/"):
            case ["members"]:
                answer = members.handle_resp(members.handle_get_members)
            case ["columns"] if method == "POST":
                answer = grades.handle_resp(grades.handle_create_lineitem)
            case ["columns"]:
                answer = grades.handle_resp(grades.handle_get_lineitems)
            case ["columns", number, "scores"] if query == {"type_id": "1"}:
                answer = grades.handle_resp(grades.handle_update_score, line_item_id=number)
        if answer.code >= 400:
            return answer.code, {"error": answer.message}
        result = answer.result or {}
        link = {"Link": generate_next_link(result["next"])} if result.get("next") else {}
        return answer.code, result.get("content", result or ""), link

    def configuration(self):
        return {
            "issuer": self.issuer,
            "authorization_endpoint": f"{self.url}/auth",
            "token_endpoint": f"{self.url}/token",
            "jwks_uri": f"{self.url}/jwks",
            "registration_endpoint": f"{self.url}/register",
            ABOUT: {"product_family_code": "moodle"},
        }


def _form(action, fields, target="_self"):
    inputs = "".join(
        f'<input type="hidden" name="{name}" value="{escape(value)}">'
        for name, value in fields.items()
    )
    form = f'<form method="post" action="{action}" target="{target}">{inputs}</form>'
    return f"{form}<script>document.forms[0].submit()</script>"


def _page(login, target):
    address, _, query = login.partition("?")
    frame = '<iframe name="tool" width="900" height="600"></iframe>'
    return f"<!doctype html><h1>Maths 7B</h1>{frame}" + _form(
        address, dict(parse_qsl(query)), target
    )


def answers(status, body="", **headers):
    """A fault. Faults are kept by a part of the path, and give None to let a request through."""
    return lambda handler: (status, body, headers)


def hangs(handler):
    handler.server.platform.closing.wait(120)
    return 500, ""


def drips(handler):
    """Never silent for long, and never done."""
    handler.wfile.write(b"HTTP/1.1 200 OK\r\nContent-Length: 100000\r\n\r\n")
    for _ in range(2000):
        handler.wfile.write(b" ")
        if handler.server.platform.closing.wait(0.02):
            break
    return 500, ""


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        platform, address = self.server.platform, urlsplit(self.path)
        self.body = self.rfile.read(int(self.headers.get("Content-Length", 0))).decode()
        platform.heard.append(address.path)
        try:
            faults = (fault for part, fault in platform.faults.copy().items() if part in self.path)
            self.reply(
                *next(filter(None, (fault(self) for fault in faults)), None)
                or platform.answer(
                    self.command,
                    address.path,
                    dict(parse_qsl(address.query)),
                    self.headers,
                    self.body,
                )
            )
        except ConnectionError:  # The site gave up.
            return

    def do_POST(self):
        self.do_GET()

    def reply(self, status, body, headers=None):
        is_text = isinstance(body, str | bytes)
        content = (
            body if isinstance(body, bytes) else (body if is_text else json.dumps(body)).encode()
        )
        self.send_response(status)
        self.send_header("Content-Type", "text/html" if is_text else "application/json")
        self.send_header("Content-Length", str(len(content)))
        for name, value in (headers or {}).items():
            self.send_header(name.replace("_", "-"), value)
        self.end_headers()
        self.wfile.write(content)

    def log_message(self, *_):
        pass
