"""What would crash on silicon gets no figure, and every byte of RAM counts."""

import pytest

from tests.fixtures.outside import lay_out
from tests.support import HOST, SIMULATOR

KEEP = '__asm__ volatile("" : : "r"({}) : "memory")'


@pytest.fixture
def rows(kpqc):
    def measure(extra, more_code="", platform=SIMULATOR):
        folder = lay_out("mine/ref", EXTRA=extra)
        source = folder / "kem.c"
        source.write_text(source.read_text().replace("static void", f"{more_code}\nstatic void"))
        ran = kpqc(f"bench -i 2 --nohashing --format json -p {platform} --schemes-from", folder)
        return {row["operation"]: row for row in ran.rows}

    return measure


def test_an_unaligned_transfer_gets_no_figure(rows):
    row = rows("(void)*(volatile long long *)(sk + 1)")["keygen"]
    assert (row["status"], row["mean"]) == ("failed", None)
    assert "unaligned LDRD" in row["reason"]


def test_an_overflow_that_randombytes_meets_first_is_an_overflow(rows):
    row = rows(f"unsigned char frame[115000]; randombytes(frame, 1); {KEEP.format('frame')}")
    assert row["keygen"]["provenance"]["placement"] == "sram1+2"
    assert row["keygen"]["status"] == "ok"


def test_a_frame_counts_however_little_of_it_is_written(rows):
    leaf = "__attribute__((noinline)) void leaf(void) { volatile char a[300000]; a[299999] = 1; }"
    row = rows("leaf()", leaf)["keygen"]
    assert row["status"] == "does-not-fit" and 300_000 <= row["stack_bytes"] < 300_200


@pytest.mark.parametrize("platform", [HOST, SIMULATOR])
def test_every_kind_of_storage_counts_and_starts_as_in_c(rows, platform):
    storage = """
        __attribute__((section(".mine"))) char named[3000] = {7};
        _Thread_local char own[5000];
        int constructed;
        __attribute__((constructor)) static void construct(void) { constructed = 1; }"""
    extra = (
        f"{KEEP.format('named')}; {KEEP.format('own')}; if (!constructed || named[0] != 7) return 1"
    )
    row = rows(extra, storage, platform)["keygen"]
    assert row["status"] == "ok" and 8000 <= row["static_bytes"] < 8100


def test_heap_that_an_earlier_call_allocated_counts_with_the_allocators_share(rows, kpqc):
    kept = f"static void *t; for (int i = 0; !t && i < 99; i++) {KEEP.format('malloc(4)')}; t = &t"
    assert rows(kept)["decaps"]["heap_bytes"] == 99 * 4
    (verdict,) = kpqc("fit --schemes-from mine/ref --role server -i 1 --format json").rows
    assert verdict["heap_bytes"] >= 99 * 16


def test_link_time_optimisation_leaves_an_operation_its_own_flash(kpqc):
    ran = kpqc(f"bench haetae2 --impl m4stack -p {SIMULATOR} -o size -l --nospeed --format json")
    row = ran.row(operation="verify")
    assert row["flash_bytes"] < 0.7 * row["flash_all_operations_bytes"]
