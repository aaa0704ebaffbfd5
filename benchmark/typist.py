"""`typist.py FILE KEYSTROKES`: type into a body through `llparse lsp`, and hover after each key."""

import json
import re
import subprocess
import sys
from itertools import count
from pathlib import Path

path, keystrokes = Path(sys.argv[1]), int(sys.argv[2])
command = [sys.executable, "-m", "llparse", "lsp"]
server = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)


def send(method, params=None, **fields):
    data = json.dumps({"jsonrpc": "2.0", "method": method, "params": params, **fields}).encode()
    server.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(data), data))
    server.stdin.flush()


def receive():
    headers = dict(line.split(b":") for line in iter(server.stdout.readline, b"\r\n"))
    return json.loads(server.stdout.read(int(headers[b"Content-Length"])))


def awaited(is_wanted):
    while not is_wanted(message := receive()):
        pass
    return message


def ask(method, params=None):
    send(method, params, id=(number := next(numbers)))
    return awaited(lambda each: each.get("id") == number and "method" not in each)["result"]


def await_answers():
    """Wait until the text is found sound, and the server says what the value at the cursor is."""
    published = awaited(lambda each: each.get("method") == "textDocument/publishDiagnostics")
    assert published["params"] == {**document, "diagnostics": []}
    assert ask("textDocument/hover", {"textDocument": {"uri": document["uri"]}, "position": name})


numbers = count(1)
ask("initialize", {"capabilities": {}, "processId": None})
text, document = path.read_text(), {"uri": path.as_uri(), "version": 0}
found = re.compile(r"\n  %\w+ = load i32, .*? align 4").search(text, len(text) // 2)
line = text.count("\n", 0, found.end())
name = {"line": line, "character": 3}
digit = {
    "start": {"line": line, "character": len(found[0]) - 2},
    "end": {"line": line, "character": len(found[0]) - 1},
}
send("textDocument/didOpen", {"textDocument": {**document, "languageId": "llvm", "text": text}})
await_answers()
for at in range(keystrokes):
    # Another alignment leaves the file valid, so each check goes on through the verifier.
    change = {"range": digit, "text": "124"[at % 3]}
    document["version"] += 1
    send("textDocument/didChange", {"textDocument": document, "contentChanges": [change]})
    await_answers()
ask("shutdown")
send("exit")
server.stdin.close()
sys.exit(server.wait())
