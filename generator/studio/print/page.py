"""The Print view: a form, and a preview that is drawn again whenever it or the pack changes."""

from functools import partial

from nicegui import ui

from generator.drawing.geometry import Box
from generator.packs.loading import open_to_print
from generator.source.names import counted
from generator.source.problems import InputError, Problem
from generator.studio.frame import ErrorsPanel, frame
from generator.studio.job_status import ProblemsBox, job_status
from generator.studio.print.downloads import keep_download
from generator.studio.print.form import (
    CHANGES,
    LOST,
    PrintForm,
    edition_to_match,
    offered,
    print_options,
    suggest_printer,
)
from generator.studio.print.proofs import Proof, ProofPage, make_proof, make_reprint
from generator.studio.problem_count import ProblemCount
from generator.studio.workspace import Workspace
from generator.widgets.controls.canvas import Canvas, CanvasImage, CanvasScene
from generator.widgets.controls.elements import Button, box, set_class, text
from generator.widgets.controls.messages import refusal
from generator.widgets.controls.pictures import Album

_TABS = {"Options": "showing-options", "Preview": "showing-preview"}


def print_page(workspace: Workspace) -> None:
    """Build the page. Its address may name an edition, to print the changes `since`."""
    if since := ui.context.client.request.query_params.get("since", ""):
        workspace.job(Proof).form.update(component=CHANGES, since=since)
        ui.navigate.history.replace("print")
    _PrintView(workspace, since)


class _PrintView:
    def __init__(self, workspace: Workspace, asked_since: str) -> None:
        self._asked_since = asked_since
        self._workspace, self._job = workspace, workspace.job(Proof)
        self._form: PrintForm | None = None
        self._choices: dict[str, dict[str, str]] = {}
        self._game = ""
        self._summarised: Proof | None = None
        self._doubts: list[Problem] = []
        with frame(workspace, "print").main as self._main:
            # Only a phone held upright has these, since it has room for one at a time.
            with box("tabs") as self._tab_bar:
                self._tabs = {tab: Button(tab, partial(self._open, tab)) for tab in _TABS}
            with box("stage"):
                self._errors = ErrorsPanel("Nothing can be printed until the pack is mended.")
                self._preview = _Preview()
                with box("panel stage-card") as self._status:
                    job_status(self._job, "This cannot be printed.")
                    self._again = Button("Draw the preview", self._refresh, icon="refresh")
            with box("sidebar") as self._sidebar:
                with box("scrolling stack"):
                    self._fields = box("stack")
                    with box("stack") as self._assembly:
                        text("Putting it together", tag="h3")
                        self._instructions = text(classes="note")
                with box("sidebar-foot stack"):
                    with box() as self._warned:
                        self._count = ProblemCount(self._show)
                        with box() as self._unfolded:
                            self._warnings = ProblemsBox()
                    with box("download"):
                        Button("Download PDF", self._download, "primary", "download", once=True)
                        self._summary = text(classes="note centred")
        self._open("Options")
        self._refresh()
        self._asked_since = ""
        self._job.changed.subscribe(self._show)
        workspace.changed.subscribe(self._follow_if_open)
        ui.context.client.on_connect(self._follow_if_open)

    def _open(self, tab: str) -> None:
        for name, button in self._tabs.items():
            button.set_pressed(name == tab)
            set_class(self._main, _TABS[name], name == tab)

    def _follow_if_open(self) -> None:
        # A page that has been left lingers for a while, and must not have every edit printed.
        if self._sidebar.client.has_socket_connection:
            self._follow()

    def _refresh(self) -> None:
        self._follow(again=True)

    def _follow(self, again: bool = False) -> None:
        try:
            pack = self._workspace.valid_pack()
            choices = offered(pack)
        except InputError as error:
            self._errors.show(error)
        else:
            self._errors.show(None)
            if (self._game, self._choices) != (pack.game, choices):
                self._game, self._choices, self._summarised = pack.game, choices, None
                self._follow_editions()
                with self._fields.clear():
                    self._form = PrintForm(pack.definition, choices, self._job.form, self._follow)
        self._start(again)
        self._show()

    def _follow_editions(self) -> None:
        """Once an edition is kept, it is the one to match, and its board is the one to keep."""
        form, latest = self._job.form, next(iter(self._choices["since"]), "")
        if form.setdefault("latest", latest) != latest:
            form.update(latest=latest, since=self._asked_since or latest, afresh="")

    def _inputs(self) -> object:
        # A pack is equal only to itself, and is read anew at every change.
        return self._workspace.edits.reading.pack, dict(self._job.form)

    def _proof(self) -> Proof | None:
        return self._job.result_for(self._inputs())

    def _start(self, again: bool) -> None:
        """Start on a proof if the pack or the options have changed, or `again` if there is none."""
        job, workspace = self._job, self._workspace
        pack = None if self._errors.visible else workspace.edits.reading.pack
        like = edition_to_match(pack, job.form) if pack else None
        try:
            suggest_printer(job.form, self._choices, workspace.usual_printer, like)
        except InputError as error:
            job.inputs = job.result = None
            job.stop(error)
            return
        inputs, is_idle = self._inputs(), not (self._proof() or job.progress)
        if inputs == job.inputs and not (again and is_idle):
            return
        job.inputs = inputs
        if self._proof() or self._errors.visible:
            job.stop()
            return
        try:
            # Misplaced files are checked for here, since the job's copy of the pack lacks them.
            options = print_options(
                open_to_print(workspace.valid_pack()).definition, job.form, like
            )
        except InputError as error:
            job.stop(error)
            return
        work = partial(make_proof, component := job.form["component"], options)
        if component in (CHANGES, LOST):
            since = job.form["since"] if component == CHANGES else None
            work = partial(make_reprint, since, job.form.get("piece", ""), options)
        job.start_on(workspace.edits, work, inputs)

    def _show(self) -> None:
        job, proof, is_broken = self._job, self._proof(), self._errors.visible
        self._sidebar.visible = self._tab_bar.visible = not is_broken
        self._status.visible = not is_broken and proof is None
        self._again.visible = not (job.progress or job.failure)
        self._preview.show(proof, job.progress is not None)
        if self._form and not is_broken and (pack := self._workspace.edits.reading.pack):
            self._form.show(pack)
            self._summarise(self._form, proof)
        # While the next is drawn these stay, so that the sidebar keeps still.
        if proof or not job.progress:
            self._doubts = proof.warnings if proof else []
            self._instructions.text = proof.instructions if proof else ""
        self._count.show(self._doubts)
        self._warnings.show(self._doubts)
        self._warned.visible, self._unfolded.visible = bool(self._doubts), self._count.is_open
        self._assembly.visible = bool(self._instructions.text)
        size = f"{counted(len(proof.pages), 'page')}. " if proof else ""
        self._summary.text = f"{size}Print at 100%, not “fit to page”."

    def _summarise(self, form: PrintForm, proof: Proof | None) -> None:
        set_class(form.summary, "outdated", proof is None)
        if proof and proof is not self._summarised:
            self._summarised = proof
            if proof.pieces:
                form.offer_pieces(proof.pieces)
            with form.summary.clear():
                for line in proof.summary:
                    text(line)
        has_lines = bool(self._summarised and self._summarised.summary)
        form.summary.visible = has_lines and self._job.form["component"] == CHANGES

    async def _download(self) -> None:
        self._follow(again=True)
        await self._job.wait()
        self._workspace.valid_pack()
        if (proof := self._proof()) is None:
            raise self._job.failure or refusal("the drawing was stopped, so there is no PDF")
        ui.download.content(proof.pdf, proof.file_name, "application/pdf")
        edits = self._workspace.edits
        if edits.path.is_dir() and not edits.read_only:
            keep_download(self._workspace.state_folder, proof)


class _Preview(ui.element):
    """One page large, and all of them small."""

    def __init__(self) -> None:
        super().__init__()
        self.classes("preview")
        self._proof: Proof | None = None
        self._index = 0
        self._album = Album(())
        self._thumbnails: list[Button] = []
        with self:
            with box("pager"):
                self._back = Button("Previous page", lambda: self._turn(-1), "bare", "chevron_left")
                self._title = text()
                self._on = Button("Next page", lambda: self._turn(1), "bare", "chevron_right")
            self._canvas = Canvas("The page as it will print")
            self._strip = box("thumbnails")
        self.visible = False

    def show(self, proof: Proof | None, is_coming: bool) -> None:
        """Show a proof. While one `is_coming`, the last stays in sight, faded."""
        set_class(self, "outdated", proof is None)
        self.visible = proof is not None or (is_coming and self.visible)
        if proof is None or proof is self._proof:
            return
        # After an edit, the page that was being looked at is the one to see again.
        is_same_thing = self._proof and self._proof.file_name == proof.file_name
        # A lost piece comes after a page of instructions.
        index = self._index if is_same_thing else 1 if proof.pieces else 0
        self._proof, self._album = proof, Album(page.svg for page in proof.pages)
        with self._strip.clear():
            self._thumbnails = [self._thumbnail(*each) for each in enumerate(proof.pages)]
        self._go_to(index)

    def _thumbnail(self, index: int, page: ProofPage) -> Button:
        with Button(str(index + 1), partial(self._go_to, index), "thumbnail") as button:
            picture = box(tag="img").style(f"aspect-ratio: {page.width / page.height:.3f}")
            picture.props.update(loading="lazy", alt="", src=self._album.urls[index])
        name = f"Page {index + 1}: {page.title}"
        button.props.update({"title": name, "aria-label": name})
        return button

    def _turn(self, step: int) -> None:
        self._go_to(self._index + step)
        shown = f"document.getElementById('{self._thumbnails[self._index].html_id}')"
        ui.run_javascript(f"{shown}.scrollIntoView({{block: 'nearest', inline: 'nearest'}})")

    def _go_to(self, index: int) -> None:
        if self._proof is None:
            return
        pages = self._proof.pages
        self._index = index = max(0, min(index, len(pages) - 1))
        page = pages[index]
        self._title.text = f"Page {index + 1} of {len(pages)}: {page.title}"
        bounds = Box(0, 0, page.width, page.height)
        self._canvas.show(CanvasScene(bounds, [CanvasImage(self._album.urls[index], bounds)]))
        self._back.set_enabled(index > 0)
        self._on.set_enabled(index < len(pages) - 1)
        for number, thumbnail in enumerate(self._thumbnails):
            thumbnail.set_pressed(number == index)
