"""Lets Selenium drive Firefox through its own Marionette, as Debian has no geckodriver."""

import json
import socket
import subprocess
import time
from pathlib import Path

COMMANDS = {
    "actions": "PerformActions", "clickElement": "ElementClick", "findElement": "FindElement",
    "findChildElements": "FindElements", "findElements": "FindElements", "get": "Navigate",
    "getElementTagName": "GetElementTagName", "getElementText": "GetElementText",
    "isElementEnabled": "IsElementEnabled", "isElementSelected": "IsElementSelected", "printPage": "Print",
    "refresh": "Refresh", "sendKeysToElement": "ElementSendKeys", "w3cExecuteScript": "ExecuteScript",
    "w3cExecuteScriptAsync": "ExecuteAsyncScript", "w3cGetActiveElement": "GetActiveElement",
}


class Marionette:
    def __init__(self, profile: Path, downloads: Path):
        preferences = {"marionette.port": 0, "ui.prefersReducedMotion": 1, "browser.download.folderList": 2,
                       "browser.download.dir": str(downloads), "browser.download.alwaysOpenPanel": False}
        (profile / "user.js").write_text("".join(f"user_pref({json.dumps(name)}, {json.dumps(value)});\n"
                                                 for name, value in preferences.items()))
        self.process = subprocess.Popen(
            ["firefox-esr", "--headless", "--marionette", "--offline", "--no-remote", "--profile", profile],
            stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        port = profile / "MarionetteActivePort"
        while not (port.exists() and port.read_text()):
            if self.process.poll() is not None:
                raise RuntimeError("Firefox did not start")
            time.sleep(0.1)
        self.stream = socket.create_connection(("127.0.0.1", int(port.read_text())), 300).makefile("rwb")
        self.receive()

    def receive(self):
        length = b"".join(iter(lambda: self.stream.read(1) or b":", b":"))
        return json.loads(self.stream.read(int(length)))

    def execute(self, command, parameters):
        if command == "quit":
            self.process.terminate()
            self.process.wait()
            return None
        if command == "findChildElements":
            parameters["element"] = parameters["id"]
        name, parameters = ("NewSession", {}) if command == "newSession" else (COMMANDS[command], parameters)
        message = json.dumps([0, 1, f"WebDriver:{name}", parameters]).encode()
        self.stream.write(b"%d:%s" % (len(message), message))
        self.stream.flush()
        _, _, error, result = self.receive()
        if error:
            return {"status": 500, "value": json.dumps({"value": error})}
        return result if isinstance(result, dict) and "value" in result else {"value": result}

    def close(self):
        self.stream.close()
