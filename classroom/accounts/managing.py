from classroom import add_ons, identity, lookups
from classroom.models import Teacher
from common.refusals import Forbidden, NotOpen
from common.text import say
from live import pushes
from live.models import Receipt
from live.viewers import Viewer
from live.writer import writes


def own_account(viewer: Viewer) -> Teacher:
    return lookups.one(Teacher.objects.filter(id=viewer.id))


def owner(viewer: Viewer) -> Teacher:
    teacher = own_account(viewer)
    if not teacher.is_owner:
        raise Forbidden(say("Only the site’s owner can do that."))
    return teacher


def colleague(viewer: Viewer, teacher_id: str) -> Teacher:
    """Another teacher, for the owner to look after."""
    return lookups.one(Teacher.objects.exclude(id=owner(viewer).id).filter(id=teacher_id))


@writes
def rename(viewer: Viewer, *, name: str) -> None:
    Teacher.objects.filter(id=viewer.id).update(name=name)


@writes
def make_owner(teacher: Teacher) -> None:
    Teacher.objects.filter(id=teacher.id).update(is_owner=True)


@writes
def lock_out(teacher: Teacher) -> None:
    """Their classes are kept, and a link for a new password lets them back in."""
    teacher.set_unusable_password()
    teacher.is_owner = False
    teacher.save(update_fields=["password", "is_owner"])
    teacher.links.all().delete()
    identity.end(teacher.sign_ins.all())
    for add_on in add_ons.installed():
        add_on.lock_out(teacher)


@writes
def delete_teacher(teacher: Teacher) -> None:
    for class_id in teacher.classes.order_by("id").values_list("id", flat=True):
        if lookups.lock_class(class_id).teachers.count() == 1:
            raise NotOpen(
                say(
                    "%(name)s is the only teacher of a class. It must be deleted or given "
                    "a co-teacher first.",
                    name=teacher.name,
                )
            )
    Receipt.objects.filter(person=teacher.id).delete()
    teacher.delete()
    pushes.sign_ins_changed()
