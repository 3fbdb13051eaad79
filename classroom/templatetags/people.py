from django import template

from classroom.students.newcomers import at_the_door

register = template.Library()
register.simple_tag(at_the_door)
