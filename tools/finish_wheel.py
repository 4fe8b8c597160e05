"""Makes a wheel carry its libraries and their licences. `scripts/build-wheel` runs it, with the
Python of the conda environment that the wheel was built in."""

import json
import re
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path
from typing import Any

PREFIX = Path(sys.prefix)
# auditwheel counts on a system to have these, but a small one lacks them, or has old ones.
ALSO_CARRIED = re.compile(r"lib(X11|Xext|Xrender|expat|gcc_s|glib-2\.0|gobject-2\.0|z)\.so")
# The packages whose code is compiled in, and so is in no library of its own.
COMPILED_IN = (
    "cli11 cpp-httplib eigen fmt libboost-headers libstdcxx nlohmann_json pybind11 tomlplusplus"
).split()


def run(*words: str | Path) -> None:
    subprocess.run([sys.executable, "-m", *map(str, words)], check=True, stdout=sys.stderr)


def widen_policy() -> None:
    """auditwheel has no option for this. The environment is the script's own."""
    file = Path(sysconfig.get_path("purelib"), "auditwheel/policy/manylinux-policy.json")
    policies = json.loads(file.read_text())
    for policy in policies:
        policy["lib_whitelist"] = [
            name for name in policy["lib_whitelist"] if not ALSO_CARRIED.match(name)
        ]
        # Highway needs a new libgcc_s, and now has it.
        policy["symbol_versions"].get("x86_64", {}).pop("GCC", None)
    # It is a hard link into conda's cache, which must stay as it is.
    file.unlink()
    file.write_text(json.dumps(policies))


def forget_environment(library: Path) -> None:
    """conda has written its own folder into paths such as that of the fonts' settings. Without that
    part they are the system's."""
    prefix = bytes(PREFIX)

    def shortened(text: re.Match[bytes]) -> bytes:
        return text[0].replace(prefix, b"").ljust(len(text[0]), b"\0")

    code = re.sub(re.escape(prefix) + rb"[^\0]*", shortened, library.read_bytes())
    # Another gdk-pixbuf's loaders would bring a second GLib into the process.
    library.write_bytes(code.replace(b"loaders.cache\0", b"ladders.cache\0"))


def packages_of(libraries: list[Path]) -> list[dict[str, Any]]:
    records = [json.loads(file.read_text()) for file in (PREFIX / "conda-meta").glob("*.json")]
    by_name = {record["name"]: record for record in records}
    # Only the package of its headers has its licence.
    by_name["libfreetype6"] = by_name["freetype"]
    by_file = {file: record["name"] for record in records for file in record["files"]}
    # auditwheel has put a hash in each name.
    files = ["lib/" + re.sub(r"-[0-9a-f]{8}(?=\.)", "", library.name) for library in libraries]
    return [by_name[name] for name in sorted({*COMPILED_IN, *(by_file[file] for file in files)})]


def add_licences(packages: list[dict[str, Any]], folder: Path) -> None:
    lines = ["This wheel holds code from these packages. Each names its source in info/recipe.", ""]
    for package in packages:
        source = Path(package["extracted_package_dir"])
        # GCC's packages install theirs.
        texts = next(
            path for path in (source / "info/licenses", source / "share/licenses") if path.exists()
        )
        shutil.copytree(texts, folder / package["name"])
        lines.append("{name} {version}, under {license}: {url}".format_map(package))
    (folder / "README.txt").write_text("\n".join(lines) + "\n")


def main(plain: Path, destination: Path) -> None:
    widen_policy()
    destination.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        platform = ["--plat=manylinux_2_28_x86_64", "--only-plat"]
        run("auditwheel", "repair", *platform, "--wheel-dir", scratch, plain)
        [repaired] = scratch.glob("*.whl")
        run("wheel", "unpack", "--dest", scratch, repaired)
        [info] = scratch.glob("*/*.dist-info")
        libraries = sorted((info.parent / "ladders.libs").iterdir())
        for library in libraries:
            subprocess.run(["x86_64-conda-linux-gnu-strip", library], check=True)
        for code in [
            *libraries,
            *info.parent.glob("ladders/*.so"),
            *info.parent.glob("*.scripts/*"),
        ]:
            forget_environment(code)
        add_licences(packages_of(libraries), info / "licenses/libraries")
        run("wheel", "pack", "--dest-dir", destination, info.parent)
        print(destination / repaired.name)


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
