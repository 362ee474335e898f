import json
import subprocess
import sys

SOUP = "Soup\x1b[2J\nServes 2\n\n2 cups milk\n2 leeks\n\nSimmer the leeks in the milk."


def read(*arguments, text=SOUP):
    command = [sys.executable, "-c", "from robochef.cli.main import main; main()", "read", *arguments]
    return subprocess.run(command, input=text, capture_output=True, text=True, check=False)


def test_a_recipe_is_scaled_converted_and_printed_as_json():
    recipe = json.loads(read("-", "--servings", "4", "--units", "METRIC", "--json").stdout)
    assert [entry["text"] for entry in recipe["ingredients"]] == ["950 ml milk", "4 leeks"]
    assert recipe["allergens"] == ["milk"]


def test_a_file_is_printed_without_its_control_characters(tmp_path):
    (tmp_path / "soup.txt").write_text(SOUP, encoding="utf-16")
    printed = read(str(tmp_path / "soup.txt"), "--to", "markdown", "--shopping").stdout
    assert "- 2 leeks" in printed
    assert "Shopping list" in printed
    assert "\x1b" not in printed


def test_a_refusal_is_one_sentence_on_standard_error(tmp_path):
    done = read(str(tmp_path / "missing.txt"))
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1)
    assert "no such file" in done.stderr
