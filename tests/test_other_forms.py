"""Messages in pieces, the _derand functions, the key checks and the self test."""

import re
from dataclasses import replace

import pytest

from mupq.build import elf, probes
from mupq.catalog import stack
from tests.support import (
    HOST,
    IMPLEMENTATIONS,
    OPTIMISED,
    PROGRAMS,
    SCHEMES,
    SIMULATOR,
    case,
    run_program,
    session_of,
)

KEYS_FROM_SEED = ("ntruplus", "aimer", "nccsign", "paloma")
WITHOUT_SELF_TEST = ("mqsign", "paloma")  # their keys fit no microcontroller's RAM
QUICK = [("haetae2", "lowstack"), ("ntruplus768", "m4stack")]
OTHERS = [
    ("haetae2", "m4speed"),
    ("ntruplus864", "avx2"),
    ("ntruplus-pke864", "clean"),
    ("smaugt1", "m4stack"),
    ("smaugt-timer", "clean"),
    ("ml-kem-512", "avx2"),
    ("ml-kem-768", "m4speed"),
    ("ml-kem-1024", "m4stack"),
    ("ml-dsa-44", "m4speed"),
    ("ml-dsa-65", "avx2"),
    ("ml-dsa-87", "m4stack"),
    ("aimer3-128f", "avx2"),
    ("aimer128f", "m4speed"),
    ("aimer3-128f", "m4stack"),
    ("nccsign1", "clean"),
    ("nccsign1", "m4stack"),
    ("mqsign-rr-72-46", "lowstack"),
    ("paloma128", "avx2"),
]


def own_flags(scheme, implementation):
    chosen = IMPLEMENTATIONS[implementation]
    needs = stack.needs(scheme, chosen).values()
    is_final_ntruplus = scheme.family == "ntruplus" and "NTRUPLUS_ROUND_2" not in scheme.defines
    checks_range = is_final_ntruplus or scheme.family == "mlkem"
    macros = {
        "KEYS_FROM_SEED": scheme.family in KEYS_FROM_SEED,
        "REFUSES_PK": checks_range,
        "REFUSES_SK": checks_range or scheme.family != "ntruplus",
        "SPLIT_STEP": 1 if chosen.back_end.is_for_desktops else 333,
        "STACK_ROOM": max(need.optimised for kind in needs for need in kind.values()) + 1024,
    }
    return [f"-D{name}={int(value)}" for name, value in macros.items()]


def printed(name, implementation):
    on_desktop = IMPLEMENTATIONS[implementation].back_end.is_for_desktops
    lines = run_program(
        PROGRAMS / "other_forms.c",
        HOST if on_desktop else SIMULATOR,
        scheme=name,
        implementation=implementation,
        flags=OPTIMISED,
        own_flags=own_flags(SCHEMES[name], implementation),
        link_flags=["-Wl,--wrap=kpqc_randombytes"],
    )
    return dict(lines)


@pytest.mark.parametrize(
    ("name", "implementation"), [case(*each, quick=each in QUICK) for each in QUICK + OTHERS]
)
def test_they_give_the_bytes_of_the_one_shot_functions_and_clear_their_stack(name, implementation):
    digest, stored = printed(name, implementation)["self_test"], SCHEMES[name].self_test
    assert not stored or bytes.fromhex(digest) == stored


@pytest.mark.parametrize(
    ("name", "implementation"),
    [
        case(name, each, quick=(name, each) == ("ntruplus768", "m4stack"))
        for name in ("ntruplus768", "smaugt1", "haetae2", "aimer3-128f", "nccsign1")
        for each in ("m4speed", "m4stack")
    ],
)
def test_neither_form_links_the_other(name, implementation):
    image = session_of(name, implementation, SIMULATOR).image

    def linked(*roots):
        probe = probes.link(image.target.toolchain, image.without_harness[0], roots, [])
        return " ".join(symbol.name for symbol in elf.symbols(probe.output))

    usual = linked(*(f"adapter_{operation}" for operation in image.scheme.operation_names))
    assert "kpqc_randombytes" in usual and not re.search(
        r"derand|family_\w+_hashed|crypto_self_test", usual
    )
    assert "kpqc_randombytes" not in linked(f"{image.scheme.symbol_prefix}crypto_self_test")


def test_every_set_whose_keys_fit_in_ram_has_a_self_test():
    lacking = {scheme.family for scheme in SCHEMES.values() if not scheme.self_test}
    assert lacking == set(WITHOUT_SELF_TEST)


@pytest.mark.full
def test_the_self_test_fails_on_another_answer(monkeypatch):
    monkeypatch.setitem(SCHEMES, "smaugt1", replace(SCHEMES["smaugt1"], self_test=bytes(32)))
    with pytest.raises(AssertionError, match="crypto_self_test"):
        printed("smaugt1", "lowstack")
