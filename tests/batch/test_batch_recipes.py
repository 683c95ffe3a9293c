"""The examples in the docs, run as they are printed."""

import json
import re
import subprocess
import sys
from pathlib import Path

from typer.main import get_command

from rexdsl.cli.app import app

DOCS = Path(__file__).parents[2] / "docs"


def example(page, heading):
    section = (DOCS / page).read_text(encoding="utf-8").partition(f"\n## {heading}\n")[2]
    return re.search(r"```python\n(.*?)```", section, re.DOTALL)[1]


def test_the_spider_goes_from_lists_to_details_and_the_next_page(site, save, home, listing):
    site.routes = {"/search": listing(range(6), "/search?page=2"), "/search?page=2": listing(range(6, 12))}
    site.routes |= {f"/flat/{n}": home(n) for n in range(12)}
    spider = save("spider.py", example("batch.md", "Scrapy"))
    arguments = ["runspider", spider, "-a", f"url={site.url}/search", "-o", "homes.jsonl"]
    settings = ["-s", "TELNETCONSOLE_ENABLED=0", "-s", "REMOTE_CONTROL_ENABLED=0", "-L", "WARNING"]
    subprocess.run([sys.executable, "-m", "scrapy", *arguments, *settings], check=True, timeout=120)
    records = map(json.loads, Path("homes.jsonl").read_text().splitlines())
    assert {it["url"]: it["fields"]["price"]["value"] for it in records} == {
        f"{site.url}/flat/{n}": 200_000 + n for n in range(12)
    }
    assert sorted(site.paths) == sorted([*site.routes, "/robots.txt"])


def test_the_pandas_recipe_puts_every_area_in_one_unit(save, home):
    save("pages/a.html", home(0, area="100 m²"))
    save("pages/b.html", home(0, area="1,000 sqft"))
    save("pages/c.html", "<p>Hello")
    exec(example("batch.md", "pandas"), names := {})
    assert list(names["homes"]["price_per_m2"].round()) == [2000, 2153]


def test_the_batch_example(crawl, capsys):
    crawl(2)
    exec(example("batch.md", "From Python"), {})
    assert capsys.readouterr().out == "pages/000.html detail\npages/001.html detail\n2 pages, 0 failed\n"


def test_the_python_example_prints_what_it_says(capsys):
    exec(code := example("commands.md", "Python"), {})
    assert capsys.readouterr().out == code.rpartition("# ")[2]


def test_every_option_of_extract_is_documented():
    names = {name for it in get_command(app).commands["extract"].params for name in it.opts if name.startswith("--")}
    table = re.findall(r"^\| `(?:-\w`, `)?(--[\w-]+)", (DOCS / "commands.md").read_text(encoding="utf-8"), re.MULTILINE)
    assert set(table) == names
