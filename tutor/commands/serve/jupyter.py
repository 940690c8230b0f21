"""`python -m` for a Jupyter server, which then starts in half the time."""

import runpy
import sys

if __name__ == "__main__":
    # jsonschema imports this if it can, to check a format that Jupyter never uses. It builds a grammar for 1.6 s.
    sys.modules["rfc3987_syntax"] = None  # type: ignore[assignment]
    del sys.argv[0]
    runpy.run_module(sys.argv[0], run_name="__main__", alter_sys=True)
