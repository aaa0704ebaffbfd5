"""`typist.py FILE BURSTS KEYSTROKES`: type into a file through `llparse lsp`."""

import json
import subprocess
import sys
import time
from pathlib import Path

path, bursts, keystrokes = Path(sys.argv[1]), *map(int, sys.argv[2:])
command = [sys.executable, "-m", "llparse", "lsp"]
server = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)


def send(method, params=None, **fields):
    data = json.dumps({"jsonrpc": "2.0", "method": method, "params": params, **fields}).encode()
    server.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(data), data))
    server.stdin.flush()


def receive():
    headers = dict(line.split(b":") for line in iter(server.stdout.readline, b"\r\n"))
    return json.loads(server.stdout.read(int(headers[b"Content-Length"])))


send("initialize", {"capabilities": {}, "processId": None}, id=1)
receive()
text, document = path.read_text(), {"uri": path.as_uri(), "version": 0}
send("textDocument/didOpen", {"textDocument": {**document, "languageId": "llvm", "text": text}})
receive()
# Spaces leave the file valid, so each check goes on through the verifier.
place = {"line": text.count("\n") // 2, "character": 0}
change = {"range": {"start": place, "end": place}, "text": " "}
for _ in range(bursts):
    for _ in range(keystrokes):
        document["version"] += 1
        send("textDocument/didChange", {"textDocument": document, "contentChanges": [change]})
        time.sleep(0.05)
    assert receive()["params"] == {**document, "diagnostics": []}
send("shutdown", id=2)
receive()
send("exit")
server.stdin.close()
sys.exit(server.wait())
