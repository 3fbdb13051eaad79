"""What a platform says of a launch and of a course's members, as far as the site uses it."""

import re
from enum import Enum, auto
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, model_validator

from classroom.rosters import MAX_NAME, names
from common import typed
from lti.origins import origin_of

LONGEST_ID = 255
LONGEST_READ = 1000

CLAIM = "https://purl.imsglobal.org/spec/lti/claim/"
GRADES_CLAIM = "https://purl.imsglobal.org/spec/lti-ags/claim/endpoint"
MEMBERS_CLAIM = "https://purl.imsglobal.org/spec/lti-nrps/claim/namesroleservice"
CHOOSING_CLAIM = "https://purl.imsglobal.org/spec/lti-dl/claim/deep_linking_settings"

# Only a role in the course counts: Canvas also names those held anywhere else in the school.
# Moodle's lists leave the prefix out.
_IN_THE_COURSE = re.compile(
    r"(?:http://purl\.imsglobal\.org/vocab/lis/v2/membership[#/])?(\w+)(?:#\w+)?"
)


def one_line(text: str) -> str:
    # Normalising can make a text three times as long.
    return typed.one_line(text[:LONGEST_READ], longest=3 * LONGEST_READ)


Id = Annotated[str, Field(max_length=LONGEST_ID, pattern=r"^[^\x00-\x1f]*$")]
Words = Annotated[str, AfterValidator(one_line)]
Address = Annotated[str, AfterValidator(lambda address: address if origin_of(address) else "")]


class Role(Enum):
    INSTRUCTOR = auto()
    LEARNER = auto()
    OTHER = auto()


class Said(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True, frozen=True, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _without_blanks(cls, said: Any) -> Any:
        """Null stands for what is withheld, and PHP writes an empty object as `[]`."""
        if not isinstance(said, dict):
            return said
        return {name: value for name, value in said.items() if value not in (None, [])}


class Someone(Said):
    full_name: Words = Field("", alias="name")
    given_name: Words = ""
    family_name: Words = ""
    email: Words = ""
    roles: list[str] = []

    @property
    def name(self) -> str:
        """Empty if it is withheld."""
        name = self.full_name or names.written(self.given_name, self.family_name)
        return names.shortened(name) if len(name) > MAX_NAME else name

    @property
    def role(self) -> Role:
        held = {found[1] for found in map(_IN_THE_COURSE.fullmatch, self.roles) if found}
        if "Instructor" in held:
            return Role.INSTRUCTOR
        return Role.LEARNER if "Learner" in held else Role.OTHER

    @property
    def is_test_student(self) -> bool:
        return any(role.endswith("#TestUser") for role in self.roles)


class Member(Someone):
    subject: Id = Field(alias="user_id", min_length=1)
    sis_id: Words = Field("", alias="lis_person_sourcedid")
    status: str = "Active"

    @property
    def has_left(self) -> bool:
        return self.status.lower() != "active"


class Context(Said):
    id: Id = ""
    title: Words = ""
    label: Words = ""


class Product(Said):
    product_family_code: str = ""


class Presentation(Said):
    locale: str = ""


class Custom(Said):
    """What the site put into its own links, and asked the platform to fill in."""

    homework: Words = ""
    column: Words = ""
    time_zone: Words = ""


class Members(Said):
    context_memberships_url: Address = ""


class Grades(Said):
    scope: list[Id] = []
    lineitems: Address = ""
    lineitem: Address = ""


class Choosing(Said):
    deep_link_return_url: Address
    accept_lineitem: bool = True  # Neither Canvas nor Moodle says.
    data: Any = None


class Launch(Someone):
    subject: Id = Field(alias="sub")
    roles: list[str] = Field([], validation_alias=f"{CLAIM}roles")
    deployment: Id = Field(validation_alias=f"{CLAIM}deployment_id")
    message: str = Field(validation_alias=f"{CLAIM}message_type")
    context: Context = Field(default_factory=Context, validation_alias=f"{CLAIM}context")
    product: Product = Field(default_factory=Product, validation_alias=f"{CLAIM}tool_platform")
    presentation: Presentation = Field(
        default_factory=Presentation, validation_alias=f"{CLAIM}launch_presentation"
    )
    custom: Custom = Field(default_factory=Custom, validation_alias=f"{CLAIM}custom")
    members: Members = Field(default_factory=Members, validation_alias=MEMBERS_CLAIM)
    grades: Grades = Field(default_factory=Grades, validation_alias=GRADES_CLAIM)
    choosing: Choosing | None = Field(None, validation_alias=CHOOSING_CLAIM)

    @property
    def is_choosing(self) -> bool:
        """The instructor is picking something to put into the course."""
        return self.message == "LtiDeepLinkingRequest"

    @property
    def is_from_canvas(self) -> bool:
        return self.product.product_family_code == "canvas"

    @property
    def course_title(self) -> str:
        return self.context.title or self.context.label
