"""How the servers keep their kernels, and talk to them. Only the Voilà and JupyterLab processes import it."""

import time
from typing import Any

from jupyter_server.services.kernels.connection.channels import ZMQChannelsWebsocketConnection
from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager

_TO_ARRIVE = 120  # seconds more for a page that has yet to connect: on a hub, a whole class loads at once


class PatientKernels(AsyncMappingKernelManager):
    """Counts a kernel's idleness from when its page left. Jupyter counts from its last message, which would end
    that of someone who is reading at the first moment's disconnection, and a preheated one before its page connects.
    """

    def __init__(self, **options: object) -> None:
        super().__init__(**options)  # type: ignore[no-untyped-call]
        self._left: dict[str, float] = {}

    def notify_disconnect(self, kernel_id: str) -> None:
        self._left[kernel_id] = time.monotonic()
        super().notify_disconnect(kernel_id)  # type: ignore[no-untyped-call]

    async def cull_kernel_if_idle(self, kernel_id: str) -> None:
        # Voilà does not ask about kernels that are still in its pool.
        left = self._left.setdefault(kernel_id, time.monotonic() + _TO_ARRIVE)
        if time.monotonic() - left > self.cull_idle_timeout:
            await super().cull_kernel_if_idle(kernel_id)  # type: ignore[no-untyped-call]


class PromptConnection(ZMQChannelsWebsocketConnection):
    """TCP would hold a page back for up to 40 ms, until the browser had acknowledged the kernel's "busy" before it."""

    def connect(self) -> Any:
        self.websocket_handler.set_nodelay(True)
        return super().connect()
