"""Runs the recipe in docs/api/syncing.md as it is written, with a bowler's own token."""

import os
import re
import subprocess
from pathlib import Path

from support import ServerTest

PAGE = Path(__file__).parents[2] / "docs/api/syncing.md"


class RecipeTest(ServerTest):
    def test_the_recipe_prints_what_it_shows(self):
        recipe = PAGE.read_text("utf-8").split("## Syncing an offline phone")[1].split("\n## ")[0]
        blocks = re.findall(r"^```(\w+)\n(.*?)^```$", recipe, re.DOTALL | re.MULTILINE)
        script = "".join(text for language, text in blocks if language == "sh")
        script = script.replace("localhost:8080", self.server.address)
        token = self.server.call("POST", "/bowlers/token", {"name": "Ana"})["token"]
        environment = {"PATH": os.environ["PATH"], "TOKEN": token}
        output = subprocess.run(["sh", "-ec", script], env=environment, stdout=subprocess.PIPE, text=True, check=True)
        self.assertTrue(output.stdout)
        self.assertEqual(output.stdout, "".join(text for language, text in blocks if language == "text"))
