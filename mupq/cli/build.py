"""Build the images without running them, and print their paths.

example:
  kpqc-bench build ntruplus -p stm32f4discovery --clock fast
"""

from argparse import ArgumentParser, Namespace

from mupq import tasks
from mupq.build import graph
from mupq.build.graph import BuildError
from mupq.build.images import TooLargeError, compile_ahead
from mupq.cli import options
from mupq.run.session import Session


def add_options(parser: ArgumentParser) -> None:
    options.add_selection(parser)
    options.add_build(parser)


def _build(session: Session) -> None:
    for target in session.platform.targets():
        image = session.image_for(target)
        try:
            image.build()
        except TooLargeError:
            continue
        print(image.program.runnable.output)
        return
    tasks.note(f"{session}: does not fit")


def run(arguments: Namespace) -> int:
    sessions = options.sessions(arguments)
    images = [session.image for session in sessions]
    compile_ahead(images)
    graph.build_ahead([image.program.runnable for image in images])
    status = 0
    for session in sessions:
        try:
            _build(session)
        except BuildError as error:
            tasks.note(f"{session}: {error}")
            status = 1
    return status
