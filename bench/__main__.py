import os
import sys
import tempfile

from bench import computing, memory, phones, scaling, screens, site
from bench.rows import HEADING

PARTS = {
    "screens": screens.rows,
    "command": computing.command_rows,
    "odds": computing.odds_rows,
    "steps": memory.kernel_rows,
    "page": memory.page_rows,
    "scale": scaling.rows,
    "phones": phones.rows,
    "site": site.rows,
}

if unknown := set(sys.argv[1:]) - PARTS.keys():
    sys.exit(f"Unknown part {', '.join(unknown)}. Choose from: {', '.join(PARTS)}.")
print(HEADING, flush=True)
for name in sys.argv[1:] or PARTS:
    # A folder each, or the app would open where the last part left it.
    with tempfile.TemporaryDirectory(prefix="tutor-bench-") as home:
        os.environ.update(TUTOR_HOME=home, LANGUAGE="en")
        for row in PARTS[name]():
            print(row, flush=True)
