"""What is cut short when the studio stops or a browser leaves. None of it is logged as a fault."""

import logging
import signal
from asyncio import CancelledError
from types import FrameType

import uvicorn
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from generator.studio.dead_ends import has_stopped


class StoppableServer(uvicorn.Server):
    """A server that Ctrl-C stops cleanly from when it is made, however often that is pressed."""

    def __init__(self, config: uvicorn.Config) -> None:
        super().__init__(config)
        # uvicorn listens only once it runs, and by then the user has been told to press Ctrl-C.
        signal.signal(signal.SIGINT, self.handle_exit)
        for name in ("uvicorn.error", "nicegui"):
            logging.getLogger(name).addFilter(self._is_worth_logging)

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        """Heed only the first signal. At a second, uvicorn would skip the clearing up."""
        if not self.should_exit:
            super().handle_exit(sig, frame)

    def _is_worth_logging(self, record: logging.LogRecord) -> bool:
        message = record.getMessage()
        is_part_of_stopping = (
            isinstance(record.exc_info and record.exc_info[1], CancelledError)
            or message.endswith("timeout graceful shutdown exceeded")
            # A report of tasks that would not stop names none if they were only late.
            or message.endswith("tasks within timeout: ")
        )
        return not (self.should_exit and is_part_of_stopping)


class CutShortRequests:
    """Drops a request whose browser has left, and tells one that is kept waiting by a stop."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        has_left = is_answered = False

        async def receive_and_note() -> Message:
            nonlocal has_left
            message = await receive()
            has_left = has_left or message["type"] == "http.disconnect"
            return message

        async def send_and_note(message: Message) -> None:
            nonlocal is_answered
            is_answered = True
            await send(message)

        try:
            await self.app(scope, receive_and_note, send_and_note)
        except CancelledError:
            if scope["type"] == "http" and not is_answered:
                await has_stopped()(scope, receive, send)
            raise
        except ClientDisconnect:
            pass
        except RuntimeError as fault:
            # Starlette raises this when a browser turns to another page while a file is on its way.
            if not has_left or str(fault) != "No response returned.":
                raise
