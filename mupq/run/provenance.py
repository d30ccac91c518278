"""The row that a session would give, with its set-up and provenance and no figures yet."""

from collections.abc import Collection

import mupq
from mupq.build.identity import Identity
from mupq.build.images import Image
from mupq.build.targets import BoardTarget
from mupq.catalog.boards import KEYS_IN_FLASH, KEYS_STREAMED
from mupq.catalog.operations import Operation
from mupq.results import store
from mupq.results.rows import OK, Provenance, Row, Setup
from mupq.run import arena, origins
from mupq.run.session import Session
from mupq.run.workload import SEEDS


def blank_row(
    session: Session,
    operation: Operation | None = None,
    skipped: Collection[str] = (),
    *,
    image: Image | None = None,
    identity: Identity | None = None,
) -> Row:
    """By default of key generation, in the session's first image."""
    scheme, platform, image = session.scheme, session.platform, image or session.image
    operation, identity = operation or scheme.operations[0], identity or image.identity
    toolchain, key, message_bytes = (
        image.target.toolchain,
        image.large_key,
        image.options.message_bytes,
    )
    board = image.target if isinstance(image.target, BoardTarget) else None
    clock = board.clock if board and platform.counts_cycles else None
    real = platform.real_board()
    return Row(
        scheme=scheme.name,
        implementation=session.implementation.name,
        platform=platform.name,
        operation=operation.name,
        status=OK,
        security_status=scheme.security_status,
        sizes=scheme.sizes,
        level=scheme.level or None,
        display_name=scheme.display_name,
        buffer_bytes=operation.buffer_bytes(arena.lengths_in_ram(scheme, message_bytes, key)),
        keys=(KEYS_STREAMED if key.streamed else KEYS_IN_FLASH) if key else None,
        key_flash_bytes=len(key.data) if key and not key.streamed else None,
        setup=Setup(
            scheme_version=scheme.version,
            processor=platform.processor(),
            compiler=toolchain.version,
            flags=" ".join([*image.options.flags, *toolchain.flags]),
            clock_hz=clock.hz if clock else None,
            wait_states=clock.wait_states if clock else None,
            message_bytes=message_bytes if scheme.kind == "sign" else None,
            skipped=",".join(sorted(skipped)),
            placement=platform.setup.placement,
            keys=platform.setup.keys,
            hal="libopencm3" if board and board.opencm3 else None,
            keccak=image.keccak and image.options.keccak,
            tree=scheme.tree,
            harness=identity.harness,
            board=identity.board,
            model=platform.model(),
        ),
        provenance=Provenance(
            measured_at=store.now(),
            tool_version=mupq.__version__,
            source_digest=identity.code,
            build_id=image.build_id_with(identity),
            placement=board.placement.name if board else None,
            seeds=f"{SEEDS}; the keys of iteration 0 throughout" if key else SEEDS,
            toolchain_digest=identity.toolchain,
            core=platform.core,
            command=origins.invocation.command,
            tool_commit=origins.tool_commit(),
            tree_commit=origins.commit_of(scheme.folder) if scheme.is_outside else None,
            chip_id=f"{real.chip_id:#010x}" if real and real.chip_id else None,
            flasher=real.flasher.title if real and real.chip_id else None,
            link=real.link if real else None,
            keccak=image.keccak,
        ),
    )
