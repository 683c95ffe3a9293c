import gzip
import json
import subprocess
import sys
from pathlib import Path

SCRIPT = Path(__file__).parents[1] / "benchmarks/product_benchmark.py"
PAGE = b"<h1>Orla desk lamp</h1><p>$72.00</p><button>Add to cart</button><p>SKU: L-7</p>"


def run(folder):
    return subprocess.run([sys.executable, SCRIPT, folder], capture_output=True, text=True)


def test_right_wrong_and_unlabelled_values_are_counted(tmp_path):
    truth = {
        "a": {"url": "https://shop.example/a", "price": ["72.00"], "sku": ["L7", "L-7"], "availability": ["InStock"]},
        "b": {"url": "https://shop.example/b", "price": ["80"], "sku": [], "availability": ["InStock"]},
    }
    (tmp_path / "dataset/html").mkdir(parents=True)
    (tmp_path / "dataset/ground-truth.json").write_text(json.dumps(truth))
    for name in truth:
        (tmp_path / f"dataset/html/{name}.html.gz").write_bytes(gzip.compress(PAGE))
    assert [line.split() for line in run(tmp_path).stdout.splitlines()[1:]] == [
        ["price", "2", "0.500", "0.500", "0.500"],
        ["sku", "1", "0.500", "1.000", "0.667"],
        ["availability", "2", "1.000", "1.000", "1.000"],
    ]


def test_another_folder_is_refused_by_name(tmp_path):
    result = run(tmp_path)
    assert result.returncode == 2
    assert "ground-truth.json is missing" in result.stderr
