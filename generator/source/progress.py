"""What a long job is doing now, for a terminal to show."""

from contextvars import ContextVar

stage: ContextVar[str] = ContextVar("stage", default="")
