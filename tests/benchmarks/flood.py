"""Stands before real Codex, and adds `DELTAS` text deltas to each turn as fast as a pipe allows."""

import json
import os
import subprocess
import sys

codex = subprocess.Popen([os.environ["REAL_CODEX"], *sys.argv[1:]], stdout=subprocess.PIPE)
for line in codex.stdout:
    sys.stdout.buffer.write(line)
    if line.startswith(b'{"method":"item/started"') and b'"agentMessage"' in line:
        about = json.loads(line)["params"]
        ids = {"threadId": about["threadId"], "turnId": about["turnId"], "itemId": "message"}
        deltas = (
            {"method": "item/agentMessage/delta", "params": ids | {"delta": f" word{n}"}}
            for n in range(1000)
        )
        thousand = "".join(json.dumps(delta, separators=(",", ":")) + "\n" for delta in deltas)
        for _ in range(int(os.environ["DELTAS"]) // 1000):
            sys.stdout.buffer.write(thousand.encode())
    sys.stdout.buffer.flush()
