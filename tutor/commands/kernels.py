"""The app's kernel manager. Only the Voilà process imports it."""

import time

from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager

GRACE_SECONDS = 40


class PatientKernels(AsyncMappingKernelManager):
    """A preheated kernel has long been idle when a visit takes it, and would be culled before the page connects."""

    def __init__(self, **options: object) -> None:
        super().__init__(**options)  # type: ignore[no-untyped-call]
        self._taken: dict[str, float] = {}

    async def cull_kernel_if_idle(self, kernel_id: str) -> None:
        # Voilà does not ask about kernels that are still in its pool.
        if time.monotonic() - self._taken.setdefault(kernel_id, time.monotonic()) > GRACE_SECONDS:
            await super().cull_kernel_if_idle(kernel_id)  # type: ignore[no-untyped-call]
