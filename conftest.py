"""No test or notebook touches the user's own files, and all of them start in English."""

import os
import tempfile

_home = tempfile.TemporaryDirectory(prefix="tutor-tests-")
os.environ.update(TUTOR_HOME=_home.name, LANGUAGE="en")
