"""A `SharedSite`'s resident shell: a line of JSON in for each script, and one out."""

import io
import json
import sys
import traceback
from contextlib import redirect_stdout

from django.core.management import call_command


def main():
    for line in sys.stdin:
        error = ""
        with redirect_stdout(io.StringIO()) as output:
            try:
                call_command("shell", command=json.loads(line), verbosity=0)
            except Exception:
                error = traceback.format_exc()
        print(json.dumps([output.getvalue(), error]), flush=True)
