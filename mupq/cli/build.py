"""Build the images without running them, and print their paths.

example:
  kpqc-bench build ntruplus -p stm32f4discovery --clock fast
"""

from argparse import ArgumentParser, Namespace

from mupq import tasks
from mupq.build import graph
from mupq.build.graph import BuildError
from mupq.build.images import BuildOptions, TooLargeError, compile_ahead
from mupq.catalog.schemes import IMPLEMENTATIONS
from mupq.cli import options
from mupq.plan import Subject


def add_options(parser: ArgumentParser) -> None:
    options.add_selection(parser)
    options.add_build(parser)


def _build(subject: Subject, build_options: BuildOptions) -> None:
    for target in subject.platform.targets():
        image = subject.image(build_options, target)
        try:
            image.build()
        except TooLargeError:
            continue
        print(image.program.runnable.output)
        return
    tasks.note(f"{subject}: does not fit")


def run(arguments: Namespace) -> int:
    subjects = options.subjects(arguments, list(IMPLEMENTATIONS))
    build_options = options.build_options(arguments)
    images = [subject.image(build_options) for subject in subjects]
    compile_ahead(images)
    graph.build_ahead([image.program.runnable for image in images])
    status = 0
    for subject in subjects:
        try:
            _build(subject, build_options)
        except BuildError as error:
            tasks.note(f"{subject}: {error}")
            status = 1
    return status
