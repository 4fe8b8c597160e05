"""Times the start of the command beside release 0.1.0: start_up.py PROGRAM RELEASE"""

import statistics
import subprocess
import sys
import time

ROUNDS = 200


def milliseconds_to_start(program: str) -> float:
    began = time.perf_counter()
    subprocess.run([program, "--version"], stdout=subprocess.DEVNULL, check=True)
    return 1000 * (time.perf_counter() - began)


def main(program: str, release: str) -> None:
    # In turns, so that both meet the same changes in the machine's speed.
    times = [milliseconds_to_start(one) for one in ROUNDS * [program, release]]
    ours, peer = statistics.median(times[0::2]), statistics.median(times[1::2])
    print(f"--version: median {ours:.1f} ms, {ours / peer:.2f} of 0.1.0's {peer:.1f} ms")


if __name__ == "__main__":
    main(*sys.argv[1:3])
