"""Finding outside folders, and working out how to build them."""

import os
from pathlib import Path

import pytest

from mupq.outside.compiling import shared_flags
from mupq.outside.discovery import discover
from mupq.outside.makefiles import Makefile
from mupq.outside.recipe import CUSTOMARY_HEADERS, common_optional_sources, read_recipe
from tests.fixtures.outside import QUICKLY, lay_out, replace_in
from tests.support import SIMULATOR

FOLDER = "tree/crypto_kem/pair/clean"
SETTINGS = "kpqc-bench.toml"
ASSEMBLY = (
    '.syntax unified\n.thumb\n.include "body.i"\n.global idle\n.type idle, %function\nidle: leave\n'
)


def recipe_of(folder):
    (place,), _ = discover(Path(folder))
    return read_recipe(place, own_common=False)


def names(paths):
    return [path.name for path in paths]


@pytest.mark.parametrize(
    ("argument", "expected"),
    [
        ("tree", ["a/clean", "a/m4", "b/ref", "a/ref"]),
        ("tree/crypto_kem", ["a/clean", "a/m4"]),
        ("tree/crypto_sign/b/", ["b/ref"]),
        ("tree/crypto_kem/a/clean/../m4", ["a/m4"]),
        ("loose/c", ["c/x"]),
        ("loose/c/x", ["c/x"]),
        ("nist/Optimized", ["d/Optimized"]),
        ("nist/Optimized/crypto_kem/d", ["d/Optimized"]),
        ("designers/avx2", ["set1/avx2"]),
        ("designers/avx2/set1", ["set1/avx2"]),
    ],
)
def test_any_level_of_a_tree_can_be_given(argument, expected):
    for folder in (
        "crypto_kem/a/clean",
        "crypto_kem/a/m4",
        "crypto_sign/b/ref",
        "sub/crypto_kem/a/ref",
        "../loose/c/x",
        "../nist/Optimized/crypto_kem/d",
        "../designers/avx2/set1",
    ):
        lay_out(f"tree/{folder}")
    Path("tree/crypto_kem/a/docs").mkdir()
    asked, _ = discover(Path(argument), lambda name: name == "set1")
    assert [f"{place.scheme}/{place.implementation}" for place in asked] == expected


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("list --schemes-from nowhere", "nowhere is not a folder"),
        ("list --schemes-from empty", "empty has no implementation"),
        ("list --own-common", "needs --schemes-from"),
        ("bench pair --schemes-from tree --impl m4stack", "pair has no m4stack, only clean"),
        ("bench pair --schemes-from tree --impl claen", "the nearest is 'clean'"),
    ],
)
def test_wrong_calls(kpqc, line, message):
    lay_out(FOLDER)
    Path("empty").mkdir()
    ran = kpqc(line)
    assert ran.status == 2 and message in ran.err


@pytest.mark.parametrize(
    ("name", "files", "processor"),
    [
        ("m4fspeed", {}, "m4"),
        ("avx2_kem90s", {}, "avx2"),
        ("aarch64", {}, "aarch64"),
        ("compressed", {}, "portable"),
        ("opt", {"a.s": ASSEMBLY}, "m4"),
        ("opt", {"a.S": "mov %rdi, %rax"}, "avx2"),
        ("m4", {SETTINGS: 'processor = "portable"'}, "portable"),
    ],
)
def test_the_processor_follows_from_name_or_assembly(name, files, processor):
    assert recipe_of(lay_out(f"pair/{name}", files=files)).back_end.name == processor


def test_makefiles_give_macros_and_sources():
    files = {
        "Makefile": "MODE = 3\r\nCFLAGS += -O3 \\\r\n -DMODE=$(MODE) "
        "-D SPACED -DLOST=$(shell id) # -DNO\r\n"
        "ifdef DEBUG\nCFLAGS += -DDEBUG\nendif\nkat: CFLAGS += -DKAT\nSOURCES = kem.c\n",
        "config.mk": "elf/crypto_kem_pair_clean_%.elf: CPPFLAGS += -DFROM_CONFIG",
        "../../../mk/crypto_kem_pair_clean.mk": "elf/x_%.elf: CPPFLAGS+=-DFROM_MK=2",
        "kat.c": "int only_for_answers;",
    }
    recipe = recipe_of(lay_out(FOLDER, files=files))
    assert recipe.flags == ("-DMODE=3", "-DSPACED", "-DFROM_CONFIG", "-DFROM_MK=2")
    assert (names(recipe.sources), names(recipe.optional_sources)) == (["kem.c"], ["kat.c"])


def test_a_makefile_that_refers_to_itself_ends():
    Path("Makefile").write_text("CFLAGS = -DA" + " $(CFLAGS)" * 50)
    assert set(Makefile(Path("Makefile")).options("D")) == {"A"}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_settings_read_however_they_were_saved(encoding):
    folder = lay_out(FOLDER, files={"old.c": ""})
    text = 'exclude = ["old.c"]\r\n[defines]\r\nA = 2\r\nB = "x y"\r\nC = true\r\nD = false\r\n'
    (folder / SETTINGS).write_bytes(text.encode(encoding))
    recipe = recipe_of(folder)
    assert (names(recipe.sources), recipe.flags) == (
        ["kem.c"],
        ("-DA=2", "-DB=x y", "-DC=1", "-UD"),
    )


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({SETTINGS: 'sources = ["src/*.c"]'}, "'src/*.c' in sources matches no source file"),
        ({SETTINGS: 'include = ["inc"]'}, "'inc' in include is not a folder"),
        ({SETTINGS: 'header = "x.h"'}, "has no x.h"),
        ({"api.h": ""}, "does not define CRYPTO_PUBLICKEYBYTES"),
        ({"api.h": '#include "gone.h"'}, "gone.h: No such file"),
    ],
)
def test_a_folder_that_cannot_be_read_fails_with_the_cause(kpqc, files, message):
    lay_out(FOLDER, files=files)
    assert message in kpqc("list --schemes-from tree").out


def test_each_operation_of_such_a_folder_has_the_cause(kpqc):
    lay_out(FOLDER, files={"api.h": '#include "gone.h"'})
    ran = kpqc(f"bench {QUICKLY} -p host --schemes-from tree")
    assert ran.status == 1 and ["gone.h: No such" in r["reason"] for r in ran.rows] == [True] * 3


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (
            "ct, const unsigned char *sk",
            "ct, const void *sk, int more",
            "no crypto_kem_dec with the usual 3 arguments",
        ),
        ("crypto_kem_enc", "encapsulate", "no crypto_kem_enc with"),
        ("BYTES 40", "BYTES (40 - 41)", "the size of ct is -1"),
    ],
)
def test_an_unusual_api_is_named(kpqc, old, new, message):
    replace_in(lay_out(FOLDER), old, new)
    assert message in kpqc("list --schemes-from tree").out


def test_settings_adapt_an_irregular_folder(kpqc):
    inner = lay_out("odd/v1/src", EXTRA="if (LEVEL != 3) return 1")
    replace_in(inner, "crypto_kem_", "odd_")
    renames = "".join(f"#define crypto_kem_{n} odd_{n}\n" for n in ("keypair", "enc", "dec"))
    Path("odd/v1/shim.h").write_text(f'#include "api.h"\n{renames}')
    Path("odd/v1", SETTINGS).write_text(
        'sources = ["src/*.c"]\ninclude = ["src"]\nheader = "shim.h"\ndefines = { LEVEL = 3 }'
    )
    ran = kpqc(f"bench {QUICKLY} -p host --schemes-from odd/v1")
    assert ran.status == 0 and ran.row(scheme="odd", implementation="v1", operation="keygen")


def test_links_and_assembly_as_in_pqm4(kpqc):
    shared = lay_out(
        "tree/linked", files={"idle.s": ASSEMBLY, "body.i": ".macro leave\nbx lr\n.endm\n"}
    )
    folder = Path("tree/crypto_kem/pair/m4f")
    folder.mkdir(parents=True)
    for name in ("kem.c", "idle.s", "body.i", "missing_but_unused.h"):
        (folder / name).symlink_to(f"../../../linked/{name}")
    extra = "#if defined(PQM4) && defined(MUPQ)\n#define EXTRA idle()\n#else\n#error\n#endif\n"
    (folder / "api.h").write_text(extra + (shared / "api.h").read_text())
    (shared / "api.h").write_text("#error the link's own folder comes first")
    ran = kpqc(f"bench {QUICKLY} --schemes-from tree")
    assert ran.status == 0 and {row["platform"] for row in ran.rows} == {SIMULATOR}, ran.err
    (shared / "body.i").write_text(".macro leave\nudf 0\n.endm\n")
    assert "crashed" in kpqc(f"bench {QUICKLY} --schemes-from tree").rows[0]["reason"]
    (shared / "kem.c").unlink()
    assert "is a submodule not checked out?" in kpqc("list --schemes-from tree").out


def test_names_stay_text(kpqc):
    scheme, implementation = "=N+ 1 $(touch x) `a`|[b]*;'\"#%", os.fsdecode(b"-a,b\n\x1b[2J\xff")
    lay_out(Path("tree/crypto_kem", scheme, implementation))
    shown = "-a,b??[2J?"
    ran = kpqc(f"bench {QUICKLY} -p host --schemes-from tree", scheme, f"--impl={shown}")
    assert ran.status == 0 and ran.row(scheme=scheme, implementation=shown, operation="keygen"), (
        ran.err
    )
    (stored,) = Path("results").rglob("*.json")
    assert not set(stored.name) & set(" $`|*;'\"\n")
    assert f"'{scheme[:6]}" in kpqc("report --format csv", scheme).out
    assert r"\`a\`\|\[b\]\*" in kpqc("report --format md").out


def test_clashing_names_are_shown_apart(kpqc, toys):
    built_in = kpqc("list").out.splitlines()[2].split()[0]
    for tree in ("one", "two"):
        lay_out(f"{tree}/crypto_kem/{built_in}/clean")
    ran = kpqc(
        f"bench {built_in} --impl clean -p host {QUICKLY} --schemes-from one --schemes-from two"
    )
    expected = {built_in, f"{built_in}@one", f"{built_in}@two"}
    assert {row["scheme"] for row in ran.rows} == expected
    assert len(kpqc(f"report {built_in} --format json").rows) == 9
    assert len(kpqc(f"report {built_in}@two --format json").rows) == 3


@pytest.mark.full
def test_like_names_from_two_runs_are_not_merged(kpqc):
    for tree in ("one", "two"):
        lay_out(f"{tree}/crypto_kem/pair/clean")
        assert kpqc(f"bench -p host {QUICKLY} --schemes-from {tree}").status == 0
    assert len(kpqc("report --format json").rows) == 6


def test_a_header_that_is_included_by_its_path_gets_matching_code():
    """The tree's fips202.h may have smaller contexts than our functions would fill."""
    shared = ("fips202.h", "fips202.c", "fast/sha2.h", "fast/sha2.c")
    files = dict.fromkeys((f"../../../common/{name}" for name in shared), "")
    files["uses.h"] = '#include "../../../common/fips202.h"\n#include "fast/sha2.h"'
    recipe = recipe_of(lay_out(FOLDER, files=files))
    assert recipe.flags == (f"-include{CUSTOMARY_HEADERS / 'fips202.h'}",)
    assert names(recipe.sources) == ["kem.c", "sha2.c"]


def test_an_outer_common_overrides_an_inner_one():
    shared = ("common/keccakf1600.S", "sub/common/keccakf1600.c", "sub/common/fips202.c")
    lay_out("tree/sub/crypto_kem/pair/ref")
    lay_out(FOLDER, files={f"../../../{name}": "" for name in shared})
    (place,), _ = discover(Path(FOLDER))
    optional = common_optional_sources(read_recipe(place, own_common=True), place.commons)
    assert optional == [Path("tree", name).absolute() for name in (shared[0], shared[2])]


def test_two_stars_end_in_a_loop_of_links():
    folder = lay_out(FOLDER, files={SETTINGS: 'sources = ["**/*.c"]'})
    for name in ("again", "and-again"):
        (folder / name).symlink_to(".")
    assert names(recipe_of(folder).sources) == ["kem.c"]


@pytest.mark.parametrize("flag", ["-O0", "-flto", "-lcrypto", "-Iinc"])
def test_a_flag_that_would_have_no_effect_is_refused(kpqc, flag):
    lay_out(FOLDER, files={SETTINGS: f'flags = ["{flag}"]'})
    ran = kpqc(f"bench {QUICKLY} -p host --schemes-from tree")
    assert ran.status == 2 and f"flags.0: {flag} would have no effect" in ran.err


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("source = []", "unknown key 'source'; the nearest is 'sources'"),
        ('sources = "kem.c"', "sources: it should be a valid list"),
        ('processor = "avx"', "processor: unknown back end 'avx'; the nearest is 'avx2'"),
        ("sources = [", "Invalid value"),
    ],
)
def test_a_slip_in_the_settings_is_a_wrong_call(kpqc, text, message):
    lay_out(FOLDER, files={SETTINGS: text})
    ran = kpqc("list --schemes-from tree")
    assert ran.status == 2 and f"{SETTINGS}: {message}" in ran.err


@pytest.mark.parametrize("own_common", [False, True])
@pytest.mark.parametrize("rules", ["", "LDFLAGS += \\\n\t-nostartfiles \\\n\t-ffreestanding\n"])
def test_with_its_own_common_pqm4_is_compiled_as_it_compiles_itself(own_common, rules):
    lay_out(FOLDER, files={"../../../common/hal.h": "", "../../../mk/opencm3.mk": rules})
    (place,), _ = discover(Path(FOLDER))
    recipe = read_recipe(place, own_common)
    for on_board in (False, True):
        flags = shared_flags(recipe, recipe.back_end, on_board)
        assert ("-ffreestanding" in flags) == (own_common and on_board and bool(rules))
