"""Keys in flash and in pieces. Host parity vouches for the answers of every row that is ok."""

import pytest

from tests.support import SCHEMES, SIMULATOR

QUICK = f"--impl m4stack -p {SIMULATOR} -i 2 --nohashing --format json"


def test_a_key_in_flash_moves_out_of_the_buffers_and_changes_nothing_else(kpqc):
    in_ram, in_flash = (kpqc(f"bench ntruplus768 {QUICK} {how}") for how in ("", "--keys flash"))
    assert in_flash.row(operation="keygen")["keys"] is None
    for operation, key in (("encaps", "pk"), ("decaps", "sk")):
        usual, moved = in_ram.row(operation=operation), in_flash.row(operation=operation)
        size = SCHEMES["ntruplus768"].sizes[key]
        assert (moved["status"], moved["keys"], moved["key_flash_bytes"]) == ("ok", "flash", size)
        assert moved["buffer_bytes"] == usual["buffer_bytes"] - size
        assert (moved["ram_bytes"], moved["flash_bytes"]) == (
            usual["ram_bytes"],
            usual["flash_bytes"],
        )
        assert moved["mean"] == pytest.approx(usual["mean"], rel=0.001)
        assert (usual["setup"]["keys"], moved["setup"]["keys"]) == (None, "flash")
