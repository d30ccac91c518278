"""Host parity: what the reference's host build gives for each iteration."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager

from mupq.catalog.vectors import load_vectors
from mupq.errors import FatalError, RunError
from mupq.protocol.commands import SEED_BYTES
from mupq.run import known_answers
from mupq.run.api import SchemeApi
from mupq.run.iteration import Iteration
from mupq.run.session import Session
from mupq.run.workload import Workload

TRIAL = {"seed": bytes(range(SEED_BYTES)), "msg": b"M"}


class BadReferenceError(RunError):
    """Nothing can be measured, as nothing can be checked."""


@contextmanager
def _blamed_on(name: str | None) -> Iterator[None]:
    try:
        yield
    except FatalError:
        raise
    except RunError as error:
        raise BadReferenceError(f"{name} on the host, the reference: {error}") from error


def _is_fixed_by_its_seed(api: SchemeApi) -> bool:
    """It may have random bytes from elsewhere, or leave parts of its outputs unwritten."""
    records = []
    for api.filler in (0, 0xFF):
        records.append(known_answers.compute(api, TRIAL))
    return records[0] == records[1]


def start_reference(session: Session) -> SchemeApi | None:
    """One with known answers must give the first. Any other serves only if it builds and works."""
    reference, scheme = session.reference(), session.scheme
    try:
        with _blamed_on(scheme.reference), ExitStack() as failing:
            api = reference and failing.enter_context(SchemeApi(reference))
            if api and scheme.vectors_path:
                known_answers.check_digests(api, load_vectors(scheme), 1)
            elif not api or not _is_fixed_by_its_seed(api):
                return None
            failing.pop_all()
            return api
    except BadReferenceError:
        if scheme.vectors_path:
            raise
        return None


class Reference:
    """It is itself held to every round trip. If none can serve, `exists` is false."""

    def __init__(self, session: Session, *, one_key: bool = False) -> None:
        self.name = session.scheme.reference
        self._workload = Workload(session.scheme, session.options.message_bytes, one_key=one_key)
        self._api = start_reference(session)
        self._done: dict[int, Iteration] = {}

    @property
    def exists(self) -> bool:
        return self._api is not None

    def close(self) -> None:
        if self._api:
            self._api.device.close()

    def iteration(self, number: int) -> Iteration:
        return self._done.get(number) or self._run(number)

    def buffers(self, number: int, names: Sequence[str]) -> dict[str, bytes]:
        """For an implementation that cannot make an operation's inputs itself."""
        assert self._api
        self._run(number)
        with _blamed_on(self.name):
            return {name: self._api.device.read(self._workload.spans[name]) for name in names}

    def _run(self, number: int) -> Iteration:
        assert self._api
        iteration, device = Iteration(self._workload, number), self._api.device
        with _blamed_on(self.name):
            iteration.run(lambda _: device, has_keys=self._workload.one_key and bool(self._done))
        self._done[number] = iteration
        return iteration
