"""The sheet that measures a printer."""

from dataclasses import replace
from pathlib import Path

from generator.artwork.calibration import calibration
from generator.artwork.print_job import PrintJob
from generator.drawing.pdf import render_pdf
from generator.source.saving import save


def calibration_sheet(job: PrintJob, folder: Path) -> Path:
    """Write calibrate.pdf in `folder`, and return its path."""
    front, back = calibration(replace(job, title="Pyramid Press"))
    assert back is not None
    return save([(folder / "calibrate.pdf", render_pdf([front, back], "Printer calibration"))])[0]
