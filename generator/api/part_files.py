"""Making a pack's components and their files, in an order that keeps two cores busy."""

import operator
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, ExitStack, contextmanager
from dataclasses import replace
from itertools import chain
from typing import TYPE_CHECKING

from pydantic import JsonValue

from generator.api.output_folders import OutputFile
from generator.api.print_jobs import KIT
from generator.api.rendering import component_files
from generator.api.stale_parts import PAPER, make_part
from generator.artwork.component import Component
from generator.artwork.print_job import PrintJob
from generator.drawing.pdf_streams import Streams
from generator.engine.content import GameContent
from generator.games.contract import ComponentSpec
from generator.packs.loading import Pack
from generator.source.progress import stage

if TYPE_CHECKING:
    from generator.source.second_core import SlowStep

Spec = ComponentSpec[GameContent]


class PartFiles:
    """The files of some components, in some formats."""

    def __init__(
        self,
        pack: Pack,
        job: PrintJob,
        specs: Sequence[Spec],
        formats: Sequence[str],
        dpi: int,
        outlines: bool,
        looks: Mapping[str, JsonValue],
    ) -> None:
        self._pack, self._job, self._specs, self._formats = pack, job, specs, formats
        self._dpi, self._outlines, self._looks = dpi, outlines, {"paper": job.paper.name, **looks}
        self._made: dict[str, Component] = {}
        self._made_for: dict[str, dict[str, str]] = {}
        self._streams = Streams()
        self.ranks: dict[str, tuple[int, int]] = {}
        """Where each file that has been given belongs in a list: by part, and then by format."""

    @property
    def parts(self) -> dict[str, Component]:
        return {spec.name: self._made[spec.name] for spec in self._specs}

    @contextmanager
    def started(self, with_kit: bool) -> Iterator[Iterator[OutputFile]]:
        """Make the components, and give their files. Raises InputError.

        The second core does any groundwork while the other components and their files are made.
        It is not used after that: a copy of a process that has every component would add a third
        to the memory, and save only a sixth of the time.
        """
        slow = [spec for spec in self._specs if spec.load_groundwork and len(self._specs) > 1]
        with ExitStack() as stack:
            steps = {spec.name: stack.enter_context(self._head_start(spec)) for spec in slow}
            files: list[Iterable[OutputFile]] = []
            for wave in [spec for spec in self._specs if spec not in slow], slow:
                names = [self._make(spec, steps.get(spec.name, operator.call)) for spec in wave]
                for kind in self._formats:
                    rendered = self._files(names, kind)
                    # PNG files are too large to hold until they can be saved.
                    is_early = slow and wave is not slow and kind != "png"
                    files.append([*rendered] if is_early else rendered)
            kit = self._kit() if with_kit and "pdf" in self._formats else ()
            yield self._ranked(chain(*files, kit))

    def _head_start(self, spec: Spec) -> AbstractContextManager["SlowStep"]:
        from generator.source.second_core import head_start

        assert spec.load_groundwork
        # Imported first, its libraries are loaded once for both cores.
        work = spec.load_groundwork()
        return head_start(lambda step: work(self._pack.content, replace(self._job, slow_step=step)))

    def _make(self, spec: Spec, slow_step: "SlowStep") -> str:
        stage.set(f"Drawing {spec.summary}")
        made = make_part(spec, self._pack, replace(self._job, slow_step=slow_step))
        self._made[spec.name], self._made_for[spec.name] = made
        return spec.name

    def _files(self, names: Sequence[str], kind: str) -> Iterator[OutputFile]:
        for name in names:
            if not (part := self._made[name]).sheets:
                continue
            # Markdown, and a picture of a whole board, suit any paper.
            is_paged = kind == "pdf" or (kind != "md" and not part.assembled)
            fit = {k: v for k, v in self._made_for[name].items() if is_paged or k != PAPER}
            for file, data in component_files(
                name, part, self._job, kind, self._dpi, self._outlines, self._streams
            ):
                yield OutputFile(file, data, name, kind, fit, self._looks)

    def _kit(self) -> Iterator[OutputFile]:
        from generator.api.kits import kit_pages, kit_pdf

        if names := [name for name, part in self.parts.items() if part.sheets]:
            pdf = kit_pdf(kit_pages(self.parts, self._pack, self._job), self._job, self._streams)
            fit = {key: value for name in names for key, value in self._made_for[name].items()}
            yield OutputFile("kit.pdf", pdf, KIT, "pdf", fit, self._looks)

    def _ranked(self, files: Iterable[OutputFile]) -> Iterator[OutputFile]:
        order = [*self.parts, KIT]
        for file in files:
            self.ranks[file.name] = order.index(file.part), self._formats.index(file.kind)
            yield file
