"""Puts the studio and its engine into one file. `scripts/build-web` gives it the build folder."""

import base64
import hashlib
import subprocess
import sys
import zlib
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
PAGE = ROOT / "src/ladders/front/studio/page"
WEB = ROOT / "src/ladders/front/web"


def text_of(file: Path) -> str:
    return file.read_text(encoding="utf-8")


def packed(name: str, content: bytes) -> str:
    """An element that `unpack` in packing.js reads."""
    text = base64.urlsafe_b64encode(zlib.compress(content, 9)).decode()
    return f'<script id="{name}" type="text/plain">{text}</script>\n'


def policy_for(script: str) -> str:
    """Nothing but this script may run, and nothing may be fetched."""
    digest = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
    return (
        f"default-src 'none'; script-src 'sha256-{digest}' 'wasm-unsafe-eval'; worker-src blob:; "
        "style-src 'unsafe-inline'; img-src data:; base-uri 'none'; form-action 'none'"
    )


def main(build: Path) -> None:
    bundling = ["esbuild", "--bundle", "--minify", "--log-level=warning", WEB / "standalone.js"]
    script = subprocess.run(list(map(str, bundling)), check=True, stdout=subprocess.PIPE).stdout
    worker = text_of(build / "engine.js") + text_of(WEB / "worker.js")
    icon = base64.b64encode((PAGE / "icon.svg").read_bytes()).decode()
    page = text_of(PAGE / "index.html")
    for old, new in {
        '"icon.svg"': f'"data:image/svg+xml;base64,{icon}"',
        **{
            f'<link rel="stylesheet" href="{sheet.name}">': f"<style>\n{text_of(sheet)}</style>"
            for sheet in PAGE.glob("*.css")
        },
        '<script type="module" src="served.js"></script>': (
            f'<meta http-equiv="Content-Security-Policy" content="{policy_for(script.decode())}">\n'
            '<meta name="shared-board" content="">\n'
            f"<!--\n{text_of(ROOT / 'LICENSE')}\n{text_of(WEB / 'notices.txt')}-->"
        ),
        "</body>": (
            packed("engine", (build / "engine.wasm").read_bytes())
            + packed("worker", worker.encode())
            + f"<script>{script.decode()}</script>\n</body>"
        ),
    }.items():
        if old not in page:
            sys.exit(f"index.html no longer has {old}")
        page = page.replace(old, new)
    (build / "ladders.html").write_text(page, encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
