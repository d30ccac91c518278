import json
import re
from pathlib import Path

import pytest

from tests.support import HOST, SIMULATOR


def views():
    content = json.loads(Path("p.json").read_text())
    names = [frame["name"] for frame in content["shared"]["frames"]]
    for view in content["profiles"]:
        assert sum(view["weights"]) == view["endValue"]
        assert "kpqc_randombytes" not in {names[i] for sample in view["samples"] for i in sample}
    return content["profiles"]


@pytest.mark.parametrize("platform", [HOST, SIMULATOR])
def test_calls_are_counted_exactly(kpqc, platform):
    ran = kpqc(f"profile ntruplus768 --impl clean -p {platform} -i 2 --output p.json")
    assert ran.status == 0, ran.err
    calls = re.findall(r"^kpqc_keccak_permute_\w+ +\S+ +\S+ +(\S+)", ran.out, re.MULTILINE)
    assert calls == ["13", "21", "12"]  # the permutations that NTRU+768 needs
    assert len(re.findall(r"^crypto_kem_\w+ +\S+ +100.0% +1 ", ran.out, re.MULTILINE)) == 3
    assert len(views()) == 3


def test_the_simulators_profile_adds_up_to_the_benchmark(kpqc):
    choice = f"ntruplus768 --impl m4stack -p {SIMULATOR} -i 1"
    rows = kpqc(f"bench {choice} --nohashing --format json").rows
    out = kpqc(f"profile {choice} --output p.json").out
    totals = [view["endValue"] for view in views()]
    assert totals == pytest.approx([row["mean"] for row in rows], abs=25)  # the adapter, the draws
    assert len(re.findall(r"deepest stack, \d+ bytes: crypto_kem_\w+ > family_\w+ > ", out)) == 3
    depths = re.findall(r"with the clearing of secrets, ([\d,]+) bytes", out)
    assert depths == [f"{row['stack_pointer_bytes']:,}" for row in rows]
    assert out.count("modelled cycles (mean of 1)") == 3


def test_the_host_is_profiled_with_the_chosen_compiler(kpqc):
    def instructions(option):
        assert (
            kpqc(f"profile ntruplus768 --impl clean -p host --output p.json {option}").status == 0
        )
        return [view["endValue"] for view in views()]

    assert instructions("--cc clang") != instructions("")


def test_a_platform_that_cannot_be_profiled(kpqc):
    ran = kpqc("profile ntruplus768 -p mps2-an386")
    assert ran.status == 2
    assert "host or a simulator" in ran.err
