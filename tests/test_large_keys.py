"""Keys in flash and in pieces. Host parity vouches for the answers of every row that is ok."""

import pytest

from tests.support import SCHEMES, SIMULATOR, case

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


@pytest.mark.parametrize(
    ("name", "operation"),
    [("mqsign-rr-72-46", "verify"), case("paloma128", "encaps", quick=False)],
)
def test_a_large_key_goes_to_flash_unless_it_is_to_be_streamed(kpqc, name, operation):
    usual, forced = (kpqc(f"bench {name} {QUICK} {how}") for how in ("", "--keys streamed"))
    sizes = SCHEMES[name].sizes
    keygen = usual.row(operation="keygen")
    assert (usual.status, keygen["status"]) == (0, "does-not-fit")
    assert keygen["shortfall_bytes"] > sizes["pk"] + sizes["sk"] - 128 * 1024
    assert [row["keys"] for row in usual.rows if row["status"] == "ok"] == ["flash"] * 2

    whole, pieces = usual.row(operation=operation), forced.row(operation=operation)
    assert (pieces["status"], pieces["keys"], pieces["key_flash_bytes"]) == ("ok", "streamed", None)
    assert pieces["buffer_bytes"] == whole["buffer_bytes"] + 1024
    assert pieces["static_bytes"] > 0
    # The UART's 10 bits a byte would be 2,083 cycles.
    assert whole["mean"] < pieces["mean"] < 20 * sizes["pk"]


@pytest.mark.full
def test_keys_too_large_for_flash(kpqc):
    ran = kpqc(f"bench mqsign-rr-148-96 {QUICK}")
    sign, verify = ran.row(operation="sign"), ran.row(operation="verify")
    assert (verify["status"], verify["keys"]) == ("ok", "streamed")
    assert sign["status"] == "does-not-fit" and "bytes of flash" in sign["reason"]
    assert sign["shortfall_bytes"] == 2_436_769 + sign["flash_bytes"] - 2**20
