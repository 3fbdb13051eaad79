"""Why a launch signs nobody in. A child may read these, so each says what to do."""

from common.refusals import Forbidden, Refusal, Unavailable
from common.text import Text, say


class Refused(Forbidden):
    """`cause` is for whoever looks after the site or the platform."""

    def __init__(self, text: Text, cause: Text | None = None) -> None:
        super().__init__(text)
        self.cause = cause


class Unreachable(Refused):
    code, status = Unavailable.code, Unavailable.status


class Crowded(Refusal):
    """As many requests as may are waiting for platforms already."""

    code, status = Unavailable.code, Unavailable.status

    def __init__(self) -> None:
        super().__init__(say("The site is busy, and nothing was changed. Try again in a moment."))


def unregistered(cause: Text) -> Refused:
    return Refused(
        say("This site is not set up for your course yet. Tell your teacher or the site’s owner."),
        cause,
    )


def spent(cause: Text | None = None) -> Refused:
    return Refused(
        say("This link has been used or has run out. Reload your course, and open it again."), cause
    )


def without_cookie() -> Refused:
    return Refused(
        say("Your browser did not keep this site’s cookie. Allow cookies, and open the link again.")
    )


def unproven(cause: Text) -> Refused:
    return Refused(
        say(
            "The site could not check that your course sent you. Open the link again, "
            "and tell your teacher or the site’s owner if that does not help."
        ),
        cause,
    )


def unreachable(cause: Text) -> Refused:
    return Unreachable(
        say("Your course’s site is not answering. Try again in a minute, or use your code."), cause
    )


def outside_the_course() -> Refused:
    return Refused(
        say("Only a course’s teachers and students can open this. Sign in, and open it from there.")
    )


def not_for_learners() -> Refused:
    return Refused(say("Only the teacher can do that."))


def no_class_yet() -> Refused:
    return Refused(say("Your teacher must open this link first. Try again once they have."))


def class_is_over() -> Refused:
    return Refused(say("This class is over, and nobody new can join it. Tell your teacher."))


def removed() -> Refused:
    return Refused(
        say("Your teacher has taken you out of the class. If that is a mistake, tell them.")
    )
